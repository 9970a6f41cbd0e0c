import { detectLanguage } from '../../document/language/detect-language.ts';
import type { PdfFile } from '../pdfium/pdf-file.ts';
import { type InkPage, longestLines } from './ink-lines.ts';
import { inkOfPage } from './page-ink.ts';
import { isRunningText } from './print.ts';
import { type Reading, readWith } from './read-line.ts';
import { loadRecogniser, type Model, type Recogniser } from './recogniser.ts';

/** No page is read until the language is known, so a short scan is told from fewer pages. */
const SAMPLE_PAGES = { most: 4, oneIn: 6 };
const SAMPLE_LINES = 8;
/** Enough to tell the scripts apart. */
const SCRIPT_LINES = 3;
/** The lines of running text that half a page must have to speak for its book. */
const MIN_LINES = 3;
/** Lines that a Latin model reads with this confidence are not tried as Arabic. */
const SURELY_LATIN = 80;

const meanConfidence = (readings: readonly Reading[]): number =>
  readings.reduce((sum, reading) => sum + reading.confidence, 0) / Math.max(1, readings.length);

/** The BCP 47 tag of the language of the pages' longest lines, or `und`. */
export function languageOfInk(recognise: Recogniser, pages: readonly InkPage[]): string {
  const read = (model: Model, count: number): Reading[] =>
    pages.flatMap((page) =>
      longestLines(page, Math.ceil(count / pages.length)).map((line) => readWith(recognise, line, page, model)),
    );
  const latin = read('fra', SAMPLE_LINES);
  if (meanConfidence(latin) < SURELY_LATIN && meanConfidence(read('ara', SCRIPT_LINES)) > meanConfidence(latin))
    return 'ar';
  const text = latin.flatMap(({ words }) => words.map((word) => word.text)).join(' ');
  const language = detectLanguage(text);
  return language === 'und' && /[éèêàç]/.test(text) ? 'fr' : language;
}

/** The language of a scan, told from the upper halves of a few of these pages and, where those say little, from more. */
export async function languageOfScan(file: PdfFile, pages: readonly number[]): Promise<string> {
  const recognise = await loadRecogniser();
  const spread = (count: number): number[] =>
    Array.from({ length: count }, (_, index) => pages[Math.floor(((index + 0.5) * pages.length) / count)] as number);
  const halves = spread(Math.min(SAMPLE_PAGES.most, Math.ceil(pages.length / SAMPLE_PAGES.oneIn))).map((number) => {
    const { width, height } = file.frame(number);
    return inkOfPage(file, number, 0, [{ left: 0, top: 0, right: width, bottom: height / 2 }]);
  });
  const hasText = halves.flatMap(({ lines }) => lines.filter(isRunningText)).length >= MIN_LINES * halves.length;
  const language = hasText ? languageOfInk(recognise, halves) : 'und';
  if (language !== 'und') return language;
  return languageOfInk(
    recognise,
    spread(Math.min(SAMPLE_PAGES.most, pages.length)).map((number) => inkOfPage(file, number)),
  );
}
