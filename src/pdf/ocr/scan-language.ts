import { detectLanguage } from '../../document/language/detect-language.ts';
import type { PdfFile } from '../pdfium/pdf-file.ts';
import { type InkPage, longestLines } from './ink-lines.ts';
import { inkOfPage } from './page-ink.ts';
import { type Reading, readWith } from './read-line.ts';
import { loadRecogniser, type Model, type Recogniser } from './recogniser.ts';

const SAMPLE_PAGES = 4;
const SAMPLE_LINES = 12;
/** Enough to tell the scripts apart. */
const SCRIPT_LINES = 4;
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

/** The language of a scan, told from a few of these pages, spread among them. */
export async function languageOfScan(file: PdfFile, pages: readonly number[]): Promise<string> {
  const count = Math.min(SAMPLE_PAGES, pages.length);
  const sample = Array.from(
    { length: count },
    (_, index) => pages[Math.floor(((index + 0.5) * pages.length) / count)] as number,
  );
  return languageOfInk(
    await loadRecogniser(),
    sample.map((number) => inkOfPage(file, number)),
  );
}
