import { distance } from 'fastest-levenshtein';
import { widthOf } from '../../document/box.ts';
import { squash } from '../../document/fold.ts';
import type { Kind } from './catalogue.ts';
import { CUES } from './cues.ts';
import { hasTotal, type Leaf } from './leaf.ts';
import { bodyOf, marginOf, sharesFurniture, sharesLongNumber, templateShare, vocabularyShare } from './likeness.ts';
import { identifierOf } from './titles.ts';

/** A reason to think that a leaf starts a document or, with a negative weight, that it goes on with one. */
export interface Evidence {
  /** In log odds, so weights add up. */
  readonly weight: number;
  /** A clause about the leaf's page. */
  readonly says: string;
}

/** The document so far, which the next leaf may go on with. */
export interface Open {
  readonly first: Leaf;
  readonly last: Leaf;
  readonly length: number;
  readonly kind: Kind | undefined;
  readonly identifier: string | null;
}

type Witness = (leaf: Leaf, open: Open) => Evidence[];

const when = (holds: unknown, weight: number, says: string): Evidence[] => (holds ? [{ weight, says }] : []);

const hasOtherTitle = ({ title }: Leaf, kind: Kind | undefined): boolean => Boolean(title && title.kind !== kind);

const counters: Witness = ({ counter }, { last: { counter: before }, length }) => {
  if (!counter) {
    if (!before) return [];
    if (before.total === null) return when(true, before.bare ? 0.5 : 1.5, 'the page numbers stop');
    return before.number === before.total
      ? when(true, 5, `the page before is the last of ${before.total}`)
      : when(true, -2.5, `the page before is only ${before.number} of ${before.total}`);
  }
  const says = `it is numbered ${counter.number}${counter.total ? ` of ${counter.total}` : ''}`;
  if (counter.number === 1) return when(true, counter.bare && !counter.total ? 3 : 10, says);
  const follows = before ? before.number + 1 === counter.number : length + 1 === counter.number;
  // Numbers without a total may run through the whole packet, as those of a fax do.
  if (follows && (!before || before.total === counter.total))
    return when(true, counter.total ? -8 : counter.bare ? -4 : -5.5, says);
  return before && before.number === before.total
    ? when(true, 3, `${says}, after a last page`)
    : when(!counter.bare, -2, says);
};

/** Null where OCR may have made the difference. */
export function isSameIdentifier(a: string, b: string, leaves: readonly Leaf[]): boolean | null {
  const [first = '', second = ''] = [a, b].map(squash);
  if (first === second) return true;
  const wasScanned = leaves.some(({ page }) => page.origin === 'ocr');
  return wasScanned && distance(first, second) <= 1 ? null : false;
}

/** A short number turns up by chance. */
const shows = ({ words }: Leaf, identifier: string): boolean =>
  squash(identifier).length >= 6 && words.replaceAll(' ', '').includes(squash(identifier));

const identifiers: Witness = (leaf, { kind, identifier, first, last }) => {
  // The number in a form's title is that of the form, and every copy has it.
  if (!(kind?.isCommercial || kind?.isConfigured) || hasOtherTitle(leaf, kind)) return [];
  const own = identifierOf(leaf.mentions, kind);
  if (!identifier) return when(own && shows(first, own), -4, `it repeats the number ${own}`);
  const same = own && isSameIdentifier(own, identifier, [leaf, first]);
  const isShown = shows(leaf, identifier);
  if (same === false && !isShown) return when(true, leaf.title ? 4.5 : 3, `its number is ${own}, not ${identifier}`);
  // After the total, the same number may be a second copy.
  return when(same || isShown, same ? (hasTotal(last.strips) ? -5 : -8) : -2.5, `it repeats the number ${identifier}`);
};

/** In times the body size. */
const DISPLAY_SIZE = 1.45;
const POSTAL_LINE =
  /(?:^|[ ,-])(?:\d{5} \p{Lu}\p{L}{2}|[A-Z]{2},? \d{5}\b|[A-Z]\d[A-Z] ?\d[A-Z]\d\b|[A-Z]{1,2}\d{1,2} \d[A-Z]{2}\b)/u;

const opening: Witness = (leaf, { kind, last }) => {
  const { title, page, strips, bodySize } = leaf;
  const top = strips[0]?.box.top ?? 0;
  const upper = strips.filter(({ box }) => box.top - top < 0.4 * page.height).flatMap(({ phrases }) => phrases);
  const short = upper.filter(({ text }) => text.length < 70);
  const fields =
    CUES.openings.filter((cue) => short.some(({ words }) => cue.test(words))).length +
    Number(short.some(({ text }) => POSTAL_LINE.test(text)));
  const display = upper.find(({ size, words }) => size >= DISPLAY_SIZE * bodySize && /\p{L}{4}/u.test(words));
  const isOtherKind = hasOtherTitle(leaf, kind);
  // A letter has no title, but its sender's name stands out above an address. A running head is no letterhead.
  const name = strips[0]?.phrases[0];
  const hasLetterhead =
    name &&
    (name.bold || name.size > 1.1 * bodySize) &&
    strips.slice(1, 4).some(({ text }) => POSTAL_LINE.test(text)) &&
    !sharesFurniture(leaf, last);
  const isHeaded = title || display || hasLetterhead;
  return [
    ...when(!isHeaded, -2.5, 'it has no title'),
    ...when(isHeaded && fields === 0, -1, 'it names no date, address or party'),
    ...when(
      title,
      title?.kind.isConfigured && isOtherKind ? 6 : isOtherKind ? 3.5 : 2.5,
      `it is headed "${title?.phrase.text}"`,
    ),
    ...when(!title && display, 1.5, `it has the heading "${display?.text}"`),
    ...when(hasLetterhead, 1.2, 'it has a letterhead'),
    ...when(fields >= 2, Math.min(3, 0.9 * (fields - 1)), 'it opens with a date, an address or the parties'),
  ];
};

const closing: Witness = (_leaf, { last, kind }) => {
  const body = bodyOf(last);
  const tail = body.slice(-Math.max(6, body.length >> 2));
  const isTotalled = hasTotal(body);
  const isSigned = tail.some(({ words }) => CUES.farewell.test(words));
  const filled = (body.at(-1)?.box.bottom ?? 0) / last.page.height;
  const isFull = filled > 0.8;
  return [
    ...when(isTotalled && kind?.isCommercial, 1.2, 'the page before has its total'),
    ...when(!isTotalled && isFull && kind?.isCommercial, -1.2, 'the page before is full and has no total'),
    ...when(isSigned && !isTotalled, 0.8, 'the page before signs off'),
    ...when(!isFull, filled < 0.5 ? 1.3 : 0.7, 'the page before ends early'),
  ];
};

const runningOn: Witness = (leaf, { last }) => {
  const [before, body] = [bodyOf(last), bodyOf(leaf)];
  const [end, start] = [before.at(-1), body[0]];
  const isProse = (text = ''): boolean => text.split(' ').length >= 7;
  const breaksOff =
    end &&
    isProse(end.text) &&
    end.phrases.length === 1 &&
    /[\p{Ll}\p{Lo},-]$/u.test(end.text) &&
    widthOf(end.box) > 0.6 * last.page.width;
  const isMarked = [...last.strips.slice(-4), ...leaf.strips.slice(0, 5)]
    .flatMap(({ phrases }) => phrases)
    .filter(({ text }) => text.length < 60 && !/suite \d/i.test(text) && !/\d.* suite/i.test(text))
    .some(({ words }) => CUES.continued.test(words));
  const clauseOf = (text: string): number =>
    Number(/^(?:\p{L}+ |§ ?)?(\d{1,2})[.)]\d* ?\p{Lu}/u.exec(text)?.[1] ?? Number.NaN);
  const [was, is] = [before.findLast(({ text }) => clauseOf(text)), body.find(({ text }) => clauseOf(text))];
  const step = clauseOf(is?.text ?? '') - clauseOf(was?.text ?? '');
  return [
    ...when(isProse(start?.text) && /^\p{Ll}+ /u.test(start?.text ?? ''), -3, 'it starts in mid-sentence'),
    ...when(breaksOff, -1.2, 'the page before breaks off in mid-sentence'),
    ...when(isMarked, -4, 'it is marked as continued'),
    ...when(step === 1, -2.5, 'its numbering goes on from the page before'),
  ];
};

const look: Witness = (leaf, { first, last, kind }) => {
  const sidesOf = ({ page }: Leaf): number[] => [page.width, page.height].sort((a, b) => a - b);
  const [own, before] = [sidesOf(leaf), sidesOf(last)];
  const isOtherPaper = own.some((side, i) => Math.abs(side / (before[i] ?? side) - 1) > 0.025);
  const sizeRatio = Math.abs(Math.log(leaf.bodySize / last.bodySize));
  const shift = Math.abs(marginOf(leaf) - marginOf(last));
  const isTemplate = templateShare(leaf, first) > 0.5;
  const hasFurniture = sharesFurniture(leaf, last);
  const languages = [leaf.language, last.language];
  const vocabulary = vocabularyShare(leaf, last);
  const isWordy = Math.min(leaf.words.length, last.words.length) > 300;
  return [
    ...when(isOtherPaper, 4, 'its paper is of another size'),
    ...when(!languages.includes('und') && languages[0] !== languages[1], 2, 'its language is another'),
    ...when(isTemplate, hasTotal(last.strips) ? 2.5 : 1, 'it is laid out like the first page before it'),
    ...when(hasFurniture && !isTemplate, -2.5, 'it has the head or foot of the page before'),
    ...when(!hasFurniture && sizeRatio > 0.17, 1, 'its type is of another size'),
    ...when(!hasFurniture && shift > 8, 1.2, 'its margin is another'),
    // Two documents in a word processor's default style are set alike too, so a clear title outweighs this.
    ...when(
      !isTemplate && shift < 2.5,
      sizeRatio < 0.08 && !hasOtherTitle(leaf, kind) && !leaf.title?.kind.isCommercial ? -3 : -1.2,
      'it is set like the page before',
    ),
    ...when(isWordy && vocabulary < 0.04, 1, 'its wording has little in common with the page before'),
    ...when(!isTemplate && vocabulary > 0.3, -1, 'it has much of the wording of the page before'),
    ...when(!isTemplate && sharesLongNumber(leaf, last), -1.5, 'it quotes a number from the page before'),
  ];
};

/** All that speaks for and against a leaf starting a document, the weightiest first. */
export const evidenceFor = (leaf: Leaf, open: Open): Evidence[] =>
  [counters, identifiers, opening, closing, runningOn, look]
    .flatMap((witness) => witness(leaf, open))
    .sort((a, b) => Math.abs(b.weight) - Math.abs(a.weight));
