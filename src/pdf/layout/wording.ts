import { flatMap } from '../../document/collections.ts';
import { isMeasured, type Line, type Page, type Word } from '../../document/page.ts';
import type { HeadingScale } from './heading-scale.ts';
import { linkedWords } from './links.ts';

/** What joining words into text needs to know of the pages. */
export interface Wording {
  readonly urls: ReadonlyMap<Word, string>;
  /** Whether the pages spell these two words with a hyphen within a line. */
  isCompound(first: string, second: string): boolean;
  readonly scale: HeadingScale;
  /** Whether a line's bold is worth marking: not in a book that is all bold, nor as OCR guesses it. */
  showsBold(line: Line): boolean;
}

const BROKEN_WORD = /(\p{L}+)[-‐\u00ad]$/u;
/** French joins these to a verb or noun with a hyphen, and they are seldom the last syllable of a word. */
const CLITIC = /^(?:t-\p{L}+|ils?|elles?|[nv]ous|moi|toi|mêmes?|à-dire|là)(?!\p{L})/u;
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}。、，]/u;
/** No script before Thai goes without spaces. */
const FIRST_UNSPACED = '\u0e00';

export function wordingOf(pages: readonly Page[], scale: HeadingScale): Wording {
  let compounds: Set<string> | undefined;
  const findCompounds = (): Set<string> => {
    const lines = flatMap(pages, (page) => page.lines.filter((line) => line.text.includes('-')));
    const words = flatMap(lines, (line) => line.words.filter((word) => word.text.includes('-')));
    return new Set(flatMap(words, (word) => word.text.toLowerCase().match(/\p{L}+-\p{L}+/gu) ?? []));
  };
  const hasOcr = pages.some((page) => page.origin === 'ocr');
  return {
    scale,
    showsBold: (line) => !scale.boldBody && !(hasOcr && isMeasured(line)),
    urls: linkedWords(pages),
    isCompound: (first, second) => {
      compounds ??= findCompounds();
      return compounds.has(`${first}-${second}`.toLowerCase());
    },
  };
}

/** What stands between the last word of a row and the row that it wraps to. */
export function jointBetween(last: string, next: string, wording: Wording): ' ' | '' | 'unhyphenate' {
  const end = last.charAt(last.length - 1);
  if (end === '\u00ad') return 'unhyphenate';
  if (end === '/' && last.includes('://')) return '';
  if (end !== '-' && end !== '‐')
    return end > FIRST_UNSPACED && UNSPACED.test(end) && UNSPACED.test(next.charAt(0)) ? '' : ' ';
  const first = BROKEN_WORD.exec(last.slice(-40))?.[1];
  if (!first) return last.length > 1 && /^\d/.test(next) ? '' : ' ';
  if (!/\p{LC}$/u.test(first)) return ' ';
  const second = (/\p{Ll}/u.test(first) ? /^\p{Ll}+/u : /^\p{Lu}{2,}/u).exec(next)?.[0];
  return second && first.length > 1 && !CLITIC.test(next) && !wording.isCompound(first, second) ? 'unhyphenate' : '';
}
