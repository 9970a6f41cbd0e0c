import type { Page } from '../page.ts';
import { detectLanguage } from './detect-language.ts';

const LANGUAGE_SAMPLE_PAGES = 20;

/** The language of a sample of pages from all through the book. */
export function languageOfPages(pages: readonly Page[]): string {
  const stride = Math.ceil(pages.length / LANGUAGE_SAMPLE_PAGES);
  const lines = pages.filter((_, i) => i % stride === 0).flatMap((page) => page.lines.filter((line) => !line.garbled));
  return detectLanguage(lines.map((line) => line.text).join(' '));
}
