import { bestOf } from '../../document/collections.ts';
import { detectLanguage } from '../../document/language/detect-language.ts';
import type { Page } from '../../document/page.ts';
import type { Kind } from './catalogue.ts';
import { type Counter, counterOf } from './counter.ts';
import { CUES } from './cues.ts';
import { type Role, roleOf } from './role.ts';
import { bodySizeOf, type Strip, stripsOf } from './strips.ts';
import { identifierOf, type Mention, mentionsIn, TITLE_WEIGHT } from './titles.ts';

/** A page or, where a document starts in the middle of one, a part of it. */
export interface Leaf extends Role {
  readonly page: Page;
  /** Points from the top of the page; null at its edge. */
  readonly yStart: number | null;
  readonly yEnd: number | null;
  readonly strips: readonly Strip[];
  /** All of its text, as cues are looked for in it. */
  readonly words: string;
  readonly bodySize: number;
  readonly language: string;
  readonly counter: Counter | null;
  readonly mentions: readonly Mention[];
  readonly title: Mention | undefined;
}

/** In times the body size: a title in mid-page must stand out more than a heading does. */
const MID_PAGE_TITLE = 1.3;
/** Less than this above a title is its letterhead. */
const LEAST_STRIPS = 4;

/** In letters: a longer line that speaks of a total is a sentence. */
const MAX_TOTAL_LENGTH = 120;

export const hasTotal = (strips: readonly Strip[]): boolean =>
  strips.some(
    ({ words, text }) =>
      CUES.total.test(words) && /\d[.,٫]\d\d|[$€£] ?\d|\d{3}/.test(text) && words.length < MAX_TOTAL_LENGTH,
  );

function leafOf(
  page: Page,
  strips: readonly Strip[],
  kinds: readonly Kind[],
  yStart: number | null,
  yEnd: number | null,
): Leaf {
  const words = strips.map((strip) => strip.words).join(' ');
  const bodySize = bodySizeOf(strips);
  const mentions = mentionsIn(strips, kinds, bodySize, page.height);
  const best = bestOf(mentions, ({ weight }) => weight);
  return {
    page,
    yStart,
    yEnd,
    strips,
    words,
    bodySize,
    mentions,
    ...roleOf(page, strips, words),
    language: detectLanguage(strips.map(({ text }) => text).join(' ')),
    counter: counterOf(strips, page.height),
    title: best && best.weight >= TITLE_WEIGHT ? best : undefined,
  };
}

/** Whether what stands under a title in mid-page is a document of its own, and not a part of the one above. */
function startsAnother(above: Leaf, below: Leaf): boolean {
  const kind = below.title?.kind;
  if (!kind || below.title?.phrase.box.top !== below.strips[0]?.box.top) return false;
  const [before, after] = [above, below].map(({ mentions }) => identifierOf(mentions, kind));
  const isClosed = hasTotal(above.strips);
  if (above.title?.kind === kind) return Boolean(before && after && before !== after);
  if (kind.isConfigured) return isClosed || above.title !== undefined;
  return kind.isCommercial && isClosed && after !== null && after !== before && hasTotal(below.strips);
}

export function leavesOf(page: Page, kinds: readonly Kind[]): Leaf[] {
  const leaves: Leaf[] = [];
  let rest = leafOf(page, stripsOf(page), kinds, null, null);
  const large = rest.mentions.filter(
    ({ phrase, weight }) => weight > 0 && phrase.size >= MID_PAGE_TITLE * rest.bodySize,
  );
  for (const { phrase } of large) {
    const row = rest.strips.findIndex(({ phrases }) => phrases.includes(phrase));
    if (row < LEAST_STRIPS || rest.strips.length - row < LEAST_STRIPS) continue;
    const y = phrase.box.top;
    const above = leafOf(page, rest.strips.slice(0, row), kinds, rest.yStart, y);
    const below = leafOf(page, rest.strips.slice(row), kinds, y, null);
    if (!startsAnother(above, below)) continue;
    // The page's counter may be either document's.
    leaves.push({ ...above, counter: null });
    rest = { ...below, counter: null };
  }
  return [...leaves, rest];
}
