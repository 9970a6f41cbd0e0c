import { centreY } from '../../document/box.ts';
import { shareOf } from '../../document/collections.ts';
import type { Leaf } from './leaf.ts';
import type { Phrase, Strip } from './strips.ts';

/** The share of the height, at the top and at the foot, that holds a letterhead or a running head. */
const MARGIN = 0.11;
/** In points: how far a repeated phrase may have moved, as on a scan. */
const DRIFT = 12;
/** The share of a head's or foot's words that come back. */
const MIN_REPEATED_SHARE = 0.7;
/** A head starts within this share of the height, and stands so many ems apart from the text, as a foot does. */
const HEAD = { top: 0.07, gap: 1.2 };
/** Bounds the work on a page that repeats one word. */
const MAX_HEIGHTS = 50;

const lettersOf = ({ words }: Phrase): string[] => words.match(/\p{L}{3,}/gu) ?? [];

const inMargin = ({ box }: Strip, { page }: Leaf): boolean =>
  box.bottom < MARGIN * page.height || box.top > (1 - MARGIN) * page.height;

/** The share of the words in some strips that the other leaf shows at the same height. */
function repeatedShare(strips: readonly Strip[], other: Leaf): number {
  const heights = new Map<string, number[]>();
  for (const strip of other.strips) {
    for (const word of lettersOf(strip))
      heights.set(word, [...(heights.get(word) ?? []).slice(-MAX_HEIGHTS), centreY(strip.box)]);
  }
  const words = strips.flatMap((strip) => lettersOf(strip).map((word) => ({ word, y: centreY(strip.box) })));
  return shareOf(words, ({ word, y }) => heights.get(word)?.some((height) => Math.abs(height - y) < DRIFT));
}

/** Whether the leaf has a head or a foot, and the other has the same. */
export function sharesFurniture(leaf: Leaf, other: Leaf): boolean {
  const marginal = leaf.strips.filter((strip) => inMargin(strip, leaf));
  const isHead = ({ box }: Strip): boolean => box.top < leaf.page.height / 2;
  return [marginal.filter(isHead).slice(0, 1), marginal.filter((strip) => !isHead(strip)).slice(-3)].some(
    (strips) => strips.flatMap(lettersOf).length >= 2 && repeatedShare(strips, other) >= MIN_REPEATED_SHARE,
  );
}

/** How much of the upper half, below the running head, is printed just as on the other leaf: a form filled in twice. */
export const templateShare = (leaf: Leaf, other: Leaf): number =>
  repeatedShare(
    leaf.strips.filter((strip) => !inMargin(strip, leaf) && strip.box.top < leaf.page.height / 2),
    other,
  );

/** Without the head, the foot and the counter, where those stand apart from the text. */
export function bodyOf(leaf: Leaf): readonly Strip[] {
  const { strips } = leaf;
  const gapAfter = (i: number): boolean =>
    (strips[i + 1]?.box.top ?? 0) - (strips[i]?.box.bottom ?? 0) > HEAD.gap * leaf.bodySize;
  const isHead = (strip: Strip): boolean => inMargin(strip, leaf) && strip.box.top < leaf.page.height / 2;
  const start =
    strips.findIndex((strip, i) => isHead(strip) && gapAfter(i) && strip.box.top < HEAD.top * leaf.page.height) + 1;
  const end = strips.findIndex((strip, i) => i > start && !isHead(strip) && inMargin(strip, leaf) && gapAfter(i - 1));
  return strips.slice(start, end < 0 ? undefined : end);
}

/** Where the text starts on the side that it is read from, leaving out the odd line that sticks out. */
export function marginOf(leaf: Leaf): number {
  const edges = bodyOf(leaf).map(({ box }) => (leaf.language === 'ar' ? leaf.page.width - box.right : box.left));
  return edges.sort((a, b) => a - b)[Math.floor(edges.length / 10)] ?? 0;
}

/** The share of the leaf's longer words that the other has too. */
export function vocabularyShare(leaf: Leaf, other: Leaf): number {
  const [own = [], others = []] = [leaf, other].map(({ words }) => [...new Set(words.match(/\p{L}{5,}/gu))]);
  const known = new Set(others);
  return shareOf(own, (word) => known.has(word));
}

/** Such as that of an account or a meter. Those in a letterhead are on all of a sender's documents, and do not count. */
export function sharesLongNumber(leaf: Leaf, other: Leaf): boolean {
  const [own = [], others = []] = [leaf, other].map((one) =>
    bodyOf(one).flatMap(({ words }) => words.match(/\d{7,}/g) ?? []),
  );
  const known = new Set(others);
  return own.some((number) => known.has(number));
}
