import type { BookFont } from './census.ts';
import type { Sort, Word } from './cipher.ts';
import type { Verdict } from './verdict.ts';

/** The Quran's own spelling writes ءامن and قرءان, where all other Arabic has آ. */
const QURANIC = /^[وفبل]?ءا\p{L}|قرءا/u;
/** Of a font's different words. */
const TELLING = { count: 3, share: 0.003 };

/** The fonts that set the Quran letter by letter, and whose letters nothing but their shapes vouch for. */
export function scriptureFonts(
  verdicts: ReadonlyMap<Sort, Verdict>,
  isVouched: (font: BookFont) => boolean,
): Set<BookFont> {
  const words = new Map<BookFont, Set<string>>();
  const textOf = (word: Word): string =>
    word.reduce((after, { sort }) => (sort ? verdicts.get(sort)!.text.replace('ـ', '') : '') + after, '');
  for (const word of new Set([...verdicts.keys()].flatMap((sort) => sort.words))) {
    const text = textOf(word);
    for (const { placed } of word)
      words.set(placed.glyph.font, (words.get(placed.glyph.font) ?? new Set<string>()).add(text));
  }
  const isQuranic = (own: ReadonlySet<string>): boolean =>
    [...own].filter((text) => QURANIC.test(text)).length >= Math.max(TELLING.count, TELLING.share * own.size);
  return new Set([...words].flatMap(([font, own]) => (!isVouched(font) && isQuranic(own) ? font : [])));
}
