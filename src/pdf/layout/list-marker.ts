import { westernDigits } from '../../document/fold.ts';
import type { Row } from './row.ts';

export interface ListMarker {
  /** How many characters it takes at the start of the row, with the space after it. */
  readonly length: number;
  /** A `letter` has no Markdown of its own, and stays in the item's text. */
  readonly kind: 'bullet' | 'dash' | 'number' | 'letter';
  readonly number?: number;
}

/** Symbol fonts leave their bullets in the private use area. */
const BULLET = /^(?:[•‣⁃∙▪▫■□●○◦◆◇❖►▶▸◄◀◂➢➣➤➔☐❑❒★♦\ue000-\uf8ff] ?|(?:[·*] {2}|[✓✔] ?)(?=\p{L}))(?=\S)/u;
/** These open an item only where a sentence does not wrap to them. A round bullet may be typed as o, or read by OCR as e. */
const DASH = /^(?:[-–—ـ] |[oe®¢] (?=\p{Lu})|[-–](?=\p{L}{2}|\d+\p{Lo}))(?=\S)/u;
const NUMBER = /^\(?([0-9٠-٩]{1,3})(?: ?[.)\-–ـ](?: |(?=\p{L}{2}))|°\)? |\/ )(?=\S)/u;
const LETTER = /^(?:(?:\(?(?:[a-zA-Z]|[ivx]{2,4})\)|[a-h]\.|[a-hA-H] ?-) |\(?[أابجدهو]ـ? ?[-–)] ?)(?=\S)/u;
/** How nearly every row begins, and no marker. */
const WORD_START = /^[a-hj-uwyzA-Zء-ي][a-zء-ؿف-ي]/;

/** The bullet, number or letter with which a row opens a list item. */
export function listMarkerOf(text: string): ListMarker | null {
  if (WORD_START.test(text)) return null;
  const numbered = NUMBER.exec(text);
  if (numbered) return { length: numbered[0].length, kind: 'number', number: Number(westernDigits(numbered[1] ?? '')) };
  const bullet = BULLET.exec(text);
  if (bullet) return { length: bullet[0].length, kind: 'bullet' };
  const dash = DASH.exec(text);
  if (dash) return { length: dash[0].length, kind: 'dash' };
  return LETTER.test(text) ? { length: 0, kind: 'letter' } : null;
}

const BARE_NUMBER = /^([0-9٠-٩]{1,2}) (?=[\p{Lu}\p{Lo}])/u;
const NEAR_ROWS = 4;

/** A number with no mark after it, as in a drawn circle, opens an item if a row nearby has the next or the one before. */
export function countedMarkerOf(rows: readonly Row[], index: number): ListMarker | null {
  const row = rows[index] as Row;
  const length = BARE_NUMBER.exec(row.text)?.[0].length;
  if (!length) return null;
  const numberOf = ({ text }: Row): number => Number(westernDigits(BARE_NUMBER.exec(text)?.[1] ?? 'NaN'));
  const number = numberOf(row);
  const near = rows.slice(Math.max(index - NEAR_ROWS, 0), index + NEAR_ROWS + 1);
  const counts = near.some(
    (other, at) => numberOf(other) - number === Math.sign(at - near.indexOf(row)) && other !== row,
  );
  return counts ? { length, kind: 'number', number } : null;
}

/** A marker that stands off from its item as a line of its own. */
export const isBareMarker = (text: string): boolean => {
  if (text.length > 5) return false;
  const marker = listMarkerOf(`${text} xx`);
  return marker !== null && (marker.kind === 'letter' || marker.length > text.length);
};
