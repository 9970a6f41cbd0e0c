import { centreX } from '../../document/box.ts';
import type { Line, Page, Word } from '../../document/page.ts';
import { commonest, startOf } from './geometry.ts';
import { type HeadingScale, LARGER, roundedSize } from './heading-scale.ts';
import type { Passage } from './passages.ts';
import type { Row } from './row.ts';

/** A page with this many letters in long lines has a body size of its own. */
const OWN_BODY_LETTERS = 250;
const LONG_LINE = 40;
/** Sizes estimated from ink stray by about this much. */
const OCR_MARGIN = 1.07;

const MAX_LETTERS = { large: 160, bold: 90, coloured: 40, numbered: 60 };
const MAX_ROWS = { large: 4, other: 2 };
/** In multiples of the body text's size: nothing smaller is a heading, and anything this large may read as it likes. */
const SIZE = { least: 0.88, display: 1.5 };
/** A heading that ends in a full stop has no more words than this. */
const MAX_WORDS = { largeAndBold: 8, other: 3 };
/** In ems: the gap above a heading that only its number marks. */
const MIN_GAP = 0.6;
/** In ems. */
const TUCKED = { offCentre: 2, indent: 2.5, gap: 0.4 };
const WHITE = 0xffffff;
const NAMES_SOMETHING = /\p{L}{3}|\p{Lo}{2}/u;
/** "3.1 Rivers", without the page number of a contents entry. */
const SECTION_TITLE = /^\d{1,2}(?:\.\d{1,2})+\.? [\p{Lu}\p{Lo}]\D*\p{L}$/u;
/** A formula, a price, a contents entry or half a sentence. */
const NO_TITLE = /[=≤≥∈∑∫]|\p{Sc} ?\d|\d ?\p{Sc}|(?:[.…_] ?){4}|[,،;؛]$/u;
const STATEMENT = /=|\\(?:le|ge|in|sum|int)(?![a-z])/;

/** The size that a heading must stand out from: school books set some whole pages larger than others. */
export function bodySizeOf(page: Page, lines: readonly Line[], scale: HeadingScale): number {
  const long = lines.filter((line) => line.text.length >= LONG_LINE);
  const enough = long.reduce((letters, line) => letters + line.text.length, 0) >= OWN_BODY_LETTERS;
  const size = Math.max(scale.bodySize, enough ? (commonest(long, roundedSize) ?? 0) : 0);
  return page.origin === 'ocr' ? OCR_MARGIN * size : size;
}

/** Indented, and close under the line above, as the keywords of an algorithm are. */
function isTuckedIn({ rows, column }: Passage, above: Row): boolean {
  const { box, size, direction } = rows[0] as Row;
  const centred = Math.abs(centreX(box) - centreX(column)) < TUCKED.offCentre * size;
  const indented = startOf(box, direction) - startOf(column, direction) > TUCKED.indent * size;
  return indented && !centred && box.top - above.box.bottom < TUCKED.gap * size;
}

/** Whether a passage is short, and set apart by its size, its weight, its colour or a section number. */
export function isHeading(passage: Passage, above: Row | undefined, bodySize: number, scale: HeadingScale): boolean {
  const { rows, code, marker } = passage;
  const [first] = rows as [Row];
  const large = first.size >= LARGER * bodySize;
  if (code || first.size < SIZE.least * bodySize || rows.length > (large ? MAX_ROWS.large : MAX_ROWS.other))
    return false;
  const bold = first.bold && !scale.boldBody;
  // Colour alone also marks answers and examples, so it takes a banner's white or a label's colon.
  const coloured = first.colour !== scale.bodyColour && (first.colour === WHITE || first.text.endsWith(':'));
  const apart = !above || first.box.top - above.box.bottom > MIN_GAP * first.size;
  const numbered = apart && rows.length === 1 && SECTION_TITLE.test(first.text);
  const emphasis = large ? 'large' : bold ? 'bold' : coloured ? 'coloured' : numbered ? 'numbered' : null;
  if (!emphasis) return false;

  if (emphasis === 'bold' && above && isTuckedIn(passage, above)) return false;
  // A formula counts as one sign, which is a relation if it has one.
  const shownAs = ({ text, formula }: Word): string => (formula ? (STATEMENT.test(text) ? '=' : 'x') : text);
  const text = rows.map((row) => row.words.map(shownAs).join(' ')).join(' ');
  if (text.length > MAX_LETTERS[emphasis] || !NAMES_SOMETHING.test(text) || NO_TITLE.test(text)) return false;
  if (first.size >= SIZE.display * bodySize) return true;
  const isOnBanner = large && bold && coloured && first.colour === WHITE && rows.length === 1;
  const isSentence =
    !isOnBanner &&
    text.endsWith('.') &&
    text.split(' ').length > (large && bold ? MAX_WORDS.largeAndBold : MAX_WORDS.other);
  if (isSentence || marker?.kind === 'bullet' || (marker?.kind === 'dash' && !(large && bold))) return false;
  return large || (rows.every((row) => row.bold === first.bold) && !/^\P{L}?\p{Ll}{2}/u.test(text));
}
