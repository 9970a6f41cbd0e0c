import { hasCode } from '../../document/fascicle-error.ts';
import type { Page } from '../../document/page.ts';

/** A4. */
const UNKNOWN_SIZE = { width: 595, height: 842 };

/** Stands for a page that is damaged, so that it is reported and the rest of the book is kept. Other errors go on. */
export function unreadPage(number: number, error: unknown): Page {
  if (!hasCode(error, 'UNREADABLE_FILE')) throw error;
  return {
    number,
    label: null,
    ...UNKNOWN_SIZE,
    textLayer: 'missing',
    origin: 'none',
    lines: [],
    links: [],
    rules: [],
    images: [],
  };
}

export const unreadAmong = (pages: readonly Page[]): number[] =>
  pages.filter(({ origin }) => origin === 'none').map(({ number }) => number);
