import { widthOf } from '../../../document/box.ts';
import { CUES } from '../cues.ts';
import { hasTotal } from '../leaf.ts';
import { bodyOf, sharesFurniture } from '../likeness.ts';
import { hasOtherTitle, type Witness, when } from './witness.ts';

/** In times the body size. */
const DISPLAY_SIZE = 1.45;
const LETTERHEAD_SIZE = 1.1;
/** Shares of the page's height: what an opening takes, and where the text of a full and of a half-empty page ends. */
const OPENING_HEIGHT = 0.4;
const FILLED = { full: 0.8, half: 0.5 };
/** In letters: a longer phrase is a sentence, and neither a field nor a note such as "continued". */
const MAX_LENGTH = { field: 70, note: 60 };
/** A line of prose has so many words, and takes this share of the page's width. */
const PROSE = { words: 7, width: 0.6 };
const POSTAL_LINE =
  /(?:^|[ ,-])(?:\d{5} \p{Lu}\p{L}{2}|[A-Z]{2},? \d{5}\b|[A-Z]\d[A-Z] ?\d[A-Z]\d\b|[A-Z]{1,2}\d{1,2} \d[A-Z]{2}\b)/u;

/** Whether the leaf opens as a first page does. */
export const opening: Witness = (leaf, { kind, last }) => {
  const { title, page, strips, bodySize } = leaf;
  const top = strips[0]?.box.top ?? 0;
  const upper = strips
    .filter(({ box }) => box.top - top < OPENING_HEIGHT * page.height)
    .flatMap(({ phrases }) => phrases);
  const short = upper.filter(({ text }) => text.length < MAX_LENGTH.field);
  const fields =
    CUES.openings.filter((cue) => short.some(({ words }) => cue.test(words))).length +
    Number(short.some(({ text }) => POSTAL_LINE.test(text)));
  const display = upper.find(({ size, words }) => size >= DISPLAY_SIZE * bodySize && /\p{L}{4}/u.test(words));
  const isOtherKind = hasOtherTitle(leaf, kind);
  // A letter has no title, but its sender's name stands out above an address. A running head is no letterhead.
  const name = strips[0]?.phrases[0];
  const hasLetterhead =
    name &&
    (name.bold || name.size > LETTERHEAD_SIZE * bodySize) &&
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

/** Whether the leaf before closes as a last page does. */
export const closing: Witness = (_leaf, { last, kind }) => {
  const body = bodyOf(last);
  const tail = body.slice(-Math.max(6, body.length >> 2));
  const isTotalled = hasTotal(body);
  const isSigned = tail.some(({ words }) => CUES.farewell.test(words));
  const filled = (body.at(-1)?.box.bottom ?? 0) / last.page.height;
  const isFull = filled > FILLED.full;
  return [
    ...when(isTotalled && kind?.isCommercial, 1.2, 'the page before has its total'),
    ...when(!isTotalled && isFull && kind?.isCommercial, -1.2, 'the page before is full and has no total'),
    ...when(isSigned && !isTotalled, 0.8, 'the page before signs off'),
    ...when(!isFull, filled < FILLED.half ? 1.3 : 0.7, 'the page before ends early'),
  ];
};

/** Whether the text runs on from the leaf before. */
export const runningOn: Witness = (leaf, { last }) => {
  const [before, body] = [bodyOf(last), bodyOf(leaf)];
  const [end, start] = [before.at(-1), body[0]];
  const isProse = (text = ''): boolean => text.split(' ').length >= PROSE.words;
  const breaksOff =
    end &&
    isProse(end.text) &&
    end.phrases.length === 1 &&
    /[\p{Ll}\p{Lo},-]$/u.test(end.text) &&
    widthOf(end.box) > PROSE.width * last.page.width;
  const isMarked = [...last.strips.slice(-4), ...leaf.strips.slice(0, 5)]
    .flatMap(({ phrases }) => phrases)
    .filter(({ text }) => text.length < MAX_LENGTH.note && !/suite \d/i.test(text) && !/\d.* suite/i.test(text))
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
