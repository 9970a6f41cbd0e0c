import { showsUnread } from '../../document/ocr-need.ts';
import type { Page } from '../../document/page.ts';
import { anyOf, inEveryLanguage } from './cues.ts';
import type { Strip } from './strips.ts';

/** A `separator` or a `blank` page may be left out of every section, so neither has content of its own. */
export interface Role {
  readonly role: 'text' | 'blank' | 'separator' | 'unread';
  /** What one of its lines says that it is, where it shows something more. */
  readonly claim?: 'blank' | 'separator';
}

const PHRASES = {
  blank: inEveryLanguage(({ blank }) => blank),
  separator: inEveryLanguage(({ separator }) => separator),
  bare: inEveryLanguage(({ bareSeparator }) => bareSeparator),
  padding: inEveryLanguage(({ noticePadding }) => noticePadding),
};
const BLANK = anyOf(PHRASES.blank);
const SEPARATOR = anyOf([...PHRASES.separator, ...PHRASES.bare]);
const NAMED_SHEET = anyOf(PHRASES.separator);
const NOTICE_WORD = anyOf(Object.values(PHRASES).flat(), 'g');
const PAGE_NUMBER = /^ *(?:\d{1,2} *)?$/;

/** A sheet that says what it is has no more words than this. */
const NOTICE_WORDS = 24;
/** In characters: OCR reads as much into a speck of dust. */
const SPECK = 2;

/** Whether the words are a notice and nothing more. "Oil separator" is not one. */
const saysOnly = (notice: RegExp, words: string): boolean =>
  notice.test(words) && PAGE_NUMBER.test(words.replace(NOTICE_WORD, ''));

export function roleOf(page: Page, strips: readonly Strip[], words: string): Role {
  if (showsUnread(page)) return { role: words.length > SPECK ? 'text' : 'unread' };
  if (words.split(' ', NOTICE_WORDS + 1).length > NOTICE_WORDS) return { role: 'text' };

  const isScan = page.origin === 'ocr';
  // A scan is itself a picture.
  const hasPicture = (page.artwork?.length ?? 0) + (isScan ? 0 : page.images.length) > 0;
  const hasOtherText = page.lines.some(
    ({ role, garbled, text }) => (role === 'turned' || garbled) && text.length > SPECK,
  );
  if (!hasOtherText) {
    // The picture on a sheet that plainly names itself is its barcode or a logo.
    if (saysOnly(hasPicture ? NAMED_SHEET : SEPARATOR, words)) return { role: 'separator' };
    if (saysOnly(BLANK, words)) return { role: 'blank' };
  }
  if (words.length <= SPECK && (isScan || PAGE_NUMBER.test(words))) {
    return { role: hasPicture || hasOtherText ? 'unread' : 'blank' };
  }
  const hasLine = (notice: RegExp): boolean => strips.some((strip) => saysOnly(notice, strip.words));
  if (hasLine(SEPARATOR)) return { role: 'text', claim: 'separator' };
  return hasLine(BLANK) ? { role: 'text', claim: 'blank' } : { role: 'text' };
}
