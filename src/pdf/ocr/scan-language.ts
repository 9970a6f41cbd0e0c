import { median } from '../../document/collections.ts';
import { detectLanguage } from '../../document/language/detect-language.ts';
import type { PdfFile } from '../pdfium/pdf-file.ts';
import { type InkPage, longestLines } from './ink-lines.ts';
import { inkOfPage } from './page-ink.ts';
import { JOINED_SHARE, joinedShare, type Reading, readWith } from './read-line.ts';
import { loadRecogniser, type Model, type Recogniser } from './recogniser.ts';

const SAMPLE_PAGES = 4;
/** No page is read while a sample is, so each page of a scan as short as this tells its own language. */
const FEW_PAGES = 8;
const SAMPLE_LINES = 6;
/** Enough to tell the scripts apart. */
const SCRIPT_LINES = 3;
/** Lines that one model reads with this confidence are not tried with the other. */
const SURE = 80;

const meanConfidence = (readings: readonly Reading[]): number =>
  readings.reduce((sum, reading) => sum + reading.confidence, 0) / Math.max(1, readings.length);

/** The BCP 47 tag of the language of the pages' longest lines, or `und`. */
export function languageOfInk(recognise: Recogniser, pages: readonly InkPage[]): string {
  const read = (model: Model, count: number): Reading[] =>
    pages.flatMap((page) =>
      longestLines(page, Math.ceil(count / pages.length)).map((line) => readWith(recognise, line, page, model)),
    );
  // Arabic mostly shows in its joined shapes, and then the Latin model need not labour over it.
  const joined = pages
    .flatMap((page) => longestLines(page, SCRIPT_LINES))
    .map(({ blobs, size }) => joinedShare(blobs, size));
  if (median(joined) > JOINED_SHARE.leastInArabic && meanConfidence(read('ara', 1)) >= SURE) return 'ar';
  const latin = read('fra', SAMPLE_LINES);
  if (meanConfidence(latin) < SURE && meanConfidence(read('ara', SCRIPT_LINES)) > meanConfidence(latin)) return 'ar';
  const text = latin.flatMap(({ words }) => words.map((word) => word.text)).join(' ');
  const language = detectLanguage(text);
  return language === 'und' && /[éèêàç]/.test(text) ? 'fr' : language;
}

/** The language of a scan, told from a few of these pages, spread among them; or `und`, for each page to tell its own. */
export async function languageOfScan(file: PdfFile, pages: readonly number[]): Promise<string> {
  if (pages.length <= FEW_PAGES) return 'und';
  const sample = Array.from(
    { length: SAMPLE_PAGES },
    (_, index) => pages[Math.floor(((index + 0.5) * pages.length) / SAMPLE_PAGES)] as number,
  );
  return languageOfInk(
    await loadRecogniser(),
    sample.map((number) => inkOfPage(file, number)),
  );
}
