import { widthOf } from '../../document/box.ts';
import { shareOf } from '../../document/collections.ts';
import type { Line } from '../../document/page.ts';

/** In half a verse. */
export const MAX_VERSE_WORDS = 7;
/** The share of the width that a half fills, and of the lines that are halves. */
const MIN_SHARE = { width: 0.75, halves: 0.8 };

/** Arabic verse is set in two halves, each stretched to one `width`. They are read across, as no table or columns are. */
export function isVerse(lines: readonly Line[], width: number): boolean {
  const isHalf = ({ direction, words, box }: Line): boolean =>
    direction === 'rtl' &&
    words.length > 1 &&
    words.length <= MAX_VERSE_WORDS &&
    widthOf(box) > MIN_SHARE.width * width;
  return shareOf(lines, isHalf) > MIN_SHARE.halves;
}
