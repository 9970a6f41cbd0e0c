import { overlapX } from '../../document/box.ts';
import { bestOf } from '../../document/collections.ts';
import { westernDigits } from '../../document/fold.ts';
import type { Kind } from './catalogue.ts';
import { CUES, wordsOf } from './cues.ts';
import type { Phrase, Strip } from './strips.ts';

/** A phrase that names a type of document. */
export interface Mention {
  readonly kind: Kind;
  readonly phrase: Phrase;
  /** How much it looks like the page's own title, and not like a reference to another document. */
  readonly weight: number;
  readonly identifier: string | null;
}

/** A mention of this weight is a title. */
export const TITLE_WEIGHT = 3;

const LONGEST_TITLE_WORDS = 12;
/** In characters. */
const LONGEST_TITLE = 150;
const LONGEST_IDENTIFIER = 40;
const DATE = /^(?:\d{1,2}[./-]\d{1,2}[./-]\d{2,4}|\d{4}-\d\d-\d\d)$/;
/** "PO-0041" alone is a value, not a title. */
const CODE = /^[\p{L}/-]+\d\S*$/u;
const AMOUNT = /\d[.,]\d\d$/;

const countWords = (words: string): number => words.match(/\p{L}{2,}/gu)?.length ?? 0;

/** The identifier that a text starts with, after a date, a remark in brackets and such words as "No." */
function identifierAt(text: string): string | null {
  const tokens = westernDigits(text)
    .replace(/\(.*?\)/g, ' ')
    .split(/[\s:#°]+/);
  const token = tokens.find((part) => wordsOf(part) !== '' && !CUES.linkWords.has(wordsOf(part)) && !DATE.test(part));
  const bare = token?.replace(/^(?:n[or]\.|[^\p{L}\p{N}])+|[^\p{L}\p{N}]+$/giu, '') ?? '';
  return /\d/.test(bare) && bare.length <= LONGEST_IDENTIFIER && !DATE.test(bare) && !AMOUNT.test(bare) ? bare : null;
}

/** The printed text after the first so many folded words. */
function textAfter(text: string, words: string): string {
  const ends = [...text.matchAll(/[\p{L}\p{M}]+|\p{N}+/gu)].map(({ 0: word, index }) => index + word.length);
  return text.slice(ends.find((end) => wordsOf(text.slice(0, end)).length >= words.length));
}

/** The identifier after a label that ends at `end` in a phrase's words: in the phrase, beside it or under it. */
function identifierAfter(strips: readonly Strip[], row: number, phrase: Phrase, end: number): string | null {
  const rest = textAfter(phrase.text, phrase.words.slice(0, end));
  const restWords = wordsOf(rest).split(' ').filter(Boolean);
  if (restWords.some((word) => !CUES.linkWords.has(word))) return identifierAt(rest);
  const { phrases = [] } = strips[row] ?? {};
  const beside = phrases[phrases.indexOf(phrase) + 1];
  const under = strips[row + 1]?.phrases.find(({ box }) => overlapX(box, phrase.box) > 0);
  const isLabel = restWords.length > 0 || /[#:]/.test(rest) || CUES.linkWords.has(phrase.words.split(' ')[0] ?? '');
  // Under a bare title stands as often a street as a number.
  const candidates = [beside, under].filter(
    (next) => next && (isLabel || (countWords(next.words) <= 1 && !/^\d+[.)]? \p{L}/u.test(next.text))),
  );
  return candidates.map((next) => identifierAt(next?.text ?? '')).find(Boolean) ?? null;
}

interface Setting {
  readonly bodySize: number;
  /** How far down the text it stands, from 0 to 1. */
  readonly depth: number;
  /** The phrases at its height. A column's heading has many. */
  readonly neighbours: number;
}

/** What a mention gains from its words: the type's name alone, as the label of a field, or among other words. */
const WORDING = { alone: 2, label: 1.2, amongOthers: 1.4, eachOther: -0.4 };
/** What it gains from its size, from this multiple of the body text's on. */
const SIZE = { from: 1.08, eachBodySize: 5, most: 3 };
const LOOK = { bold: 0.5, capitals: 0.6, typed: 1.5, columnHeading: -0.7 };
const MAX_NEIGHBOURS = 3;
const PLACES = [
  { above: 0.2, weight: 1 },
  { above: 0.5, weight: 0.5 },
];
const LOWER_HALF = -1;

function weigh(
  phrase: Phrase,
  match: RegExpExecArray,
  identifier: string | null,
  { bodySize, depth, neighbours }: Setting,
): number {
  const others = `${phrase.words.slice(0, match.index)} ${phrase.words.slice(match.index + match[0].length)}`.split(
    ' ',
  );
  const unlinked = others.filter((word) => !CUES.linkWords.has(word));
  const wordsOfNumber = identifier && phrase.text.includes(identifier) ? countWords(wordsOf(identifier)) : 0;
  const extraWords = countWords(unlinked.join(' ')) - wordsOfNumber;
  const isField = /[:#]/.test(phrase.text) || unlinked.length < others.length;
  const size = Math.min(SIZE.most, Math.max(0, SIZE.eachBodySize * (phrase.size / bodySize - SIZE.from)));
  const capitals = /\p{Lu}{4}/u.test(phrase.text) && !/\p{Ll}/u.test(phrase.text);
  const isLabel = isField && (neighbours > 1 || phrase.text.includes(':'));
  const bare = isLabel ? WORDING.label : WORDING.alone;
  const wording = extraWords <= 0 ? bare : WORDING.amongOthers + WORDING.eachOther * extraWords;
  // Typewritten pages have one size, and set "ANNUAL SAFETY REPORT" apart by capitals on a line of its own.
  const isTyped = capitals && neighbours === 1 && !isField && extraWords > 0 && phrase.words.endsWith(match[0]);
  const place = PLACES.find(({ above }) => depth < above)?.weight ?? LOWER_HALF;
  return (
    wording +
    size +
    place +
    (phrase.bold ? LOOK.bold : 0) +
    (isTyped ? LOOK.typed : capitals ? LOOK.capitals : 0) +
    (neighbours > MAX_NEIGHBOURS ? LOOK.columnHeading : 0)
  );
}

/** Of overlapping matches the longest counts: "Delivery order" is no order. A configured type outranks them all. */
function matchesIn(words: string, kinds: readonly Kind[]): { kind: Kind; match: RegExpExecArray }[] {
  const all = kinds.flatMap((kind) => {
    const match = kind.titles.exec(words);
    return match ? [{ kind, match }] : [];
  });
  const best = bestOf(all, ({ kind, match }) => match[0].length + (kind.isConfigured ? words.length + 1 : 0));
  return best ? [best] : [];
}

export function mentionsIn(
  strips: readonly Strip[],
  kinds: readonly Kind[],
  bodySize: number,
  height: number,
): Mention[] {
  const top = strips[0]?.box.top ?? 0;
  return strips.flatMap((strip, row) =>
    strip.phrases
      .filter(
        ({ words, text }) =>
          text.length <= LONGEST_TITLE && !CODE.test(text) && countWords(words) <= LONGEST_TITLE_WORDS,
      )
      .flatMap((phrase) => {
        const setting = { bodySize, depth: (phrase.box.top - top) / height, neighbours: strip.phrases.length };
        const after = ({ index, 0: found }: RegExpExecArray): string | null =>
          identifierAfter(strips, row, phrase, index + found.length);
        const labelled = kinds.flatMap((kind) => {
          const match = kind.identifier?.exec(phrase.words);
          return match ? [{ kind, phrase, weight: 0, identifier: after(match) }] : [];
        });
        const named = matchesIn(phrase.words, kinds).map(({ kind, match }) => ({
          kind,
          phrase,
          weight: weigh(phrase, match, after(match), setting),
          identifier: kind.identifier ? null : after(match),
        }));
        return [...labelled, ...named];
      }),
  );
}

/** The number of the document of this kind that the mentions speak of. */
export const identifierOf = (mentions: readonly Mention[], kind: Kind | undefined): string | null =>
  bestOf(
    mentions.filter((mention) => mention.kind === kind && mention.identifier),
    ({ weight }) => weight,
  )?.identifier ?? null;
