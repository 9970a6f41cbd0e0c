import { analyserFor, keyWordsOf } from './analyser.ts';
import { placedWordsOf, type Word } from './words.ts';

/** In UTF-16 code units; `end` is exclusive. */
export interface Highlight {
  readonly start: number;
  readonly end: number;
}

export interface TextPart {
  readonly text: string;
  readonly matched: boolean;
}

/**
 * Where a text has the query's key words, or the whole query as a phrase, stop words and all. A key word that it lacks is
 * looked for in its related forms.
 */
export function findHighlights(text: string, language: string, query: readonly string[]): Highlight[] {
  const analyser = analyserFor(language);
  const words = placedWordsOf(text);
  const keyWords = keyWordsOf(query, analyser);
  const matches = (word: Word | undefined, wanted: string): boolean =>
    word !== undefined && analyser.termsOf(word.text).some((term) => analyser.termsOf(wanted).includes(term));

  const present = new Set(words.flatMap((word) => analyser.termsOf(word.text)));
  const standIns = new Set(
    keyWords.flatMap((wanted) =>
      analyser.termsOf(wanted).some((term) => present.has(term)) ? [] : analyser.relatedTermsOf(wanted),
    ),
  );
  const isKey = (word: Word): boolean =>
    keyWords.some((wanted) => matches(word, wanted)) || analyser.termsOf(word.text).some((term) => standIns.has(term));

  const highlights: Highlight[] = [];
  for (let i = 0; i < words.length; i++) {
    const first = words[i] as Word;
    if (query.every((wanted, k) => matches(words[i + k], wanted))) i += query.length - 1;
    else if (!isKey(first)) continue;
    const last = words[i];
    if (last) highlights.push({ start: first.start, end: last.end });
  }
  return highlights;
}

/** About `length` characters of whole words, where highlights are thickest, cut into plain and matched parts. */
export function snippetOf(text: string, highlights: readonly Highlight[], length: number): TextPart[] {
  const coveredFrom = ({ start }: Highlight): number =>
    highlights.reduce(
      (sum, other) => sum + (other.start >= start && other.end <= start + length ? other.end - other.start : 0),
      0,
    );
  const best = highlights.reduce(
    (a, b) => (coveredFrom(b) > coveredFrom(a) ? b : a),
    highlights[0] ?? { start: 0, end: 0 },
  );
  const lead = Math.max(0, Math.min(best.start - (length >> 2), text.length - length));
  const tail = Math.max(best.end, lead + length);
  const words = placedWordsOf(text);
  const start = lead === 0 ? 0 : (words.find((word) => word.start >= lead)?.start ?? 0);
  const end = words.find((word) => word.start >= tail)?.start ?? text.length;

  const parts: TextPart[] = [];
  let at = start;
  const advance = (to: number, matched: boolean): void => {
    const stop = Math.min(to, end);
    if (stop > at) parts.push({ text: text.slice(at, stop), matched });
    at = Math.max(at, stop);
  };
  for (const highlight of highlights) {
    advance(highlight.start, false);
    advance(highlight.end, true);
  }
  advance(end, false);
  return parts;
}
