import type { Page } from '../page.ts';
import { detectLanguage } from './detect-language.ts';

const LANGUAGE_SAMPLE_PAGES = 20;

/** The language of a sample of pages from all through the book. */
export function languageOfPages(pages: readonly Page[]): string {
  const stride = Math.ceil(pages.length / LANGUAGE_SAMPLE_PAGES);
  const sample = pages.filter((_, i) => i % stride === 0);
  const lines = sample.flatMap((page) => page.lines.filter((line) => !line.garbled));
  // The verses of the Quran are kept as pictures, and leave no words to tell by.
  if (2 * sample.reduce((sum, { verses = [] }) => sum + verses.length, 0) > lines.length) return 'ar';
  return detectLanguage(lines.map((line) => line.text).join(' '));
}
