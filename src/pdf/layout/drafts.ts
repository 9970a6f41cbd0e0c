import type { Block, HeadingLevel, Place } from '../../document/block.ts';
import { type Box, overlapX, widthOf } from '../../document/box.ts';
import type { Line, Page } from '../../document/page.ts';
import { withFractions } from './fractions.ts';
import { boxAround, commonest } from './geometry.ts';
import { type HeadingScale, LARGER, levelOf, roundedSize } from './heading-scale.ts';
import { type Passage, passagesOf } from './passages.ts';
import { isRow, readColumns } from './read-order.ts';
import type { Row } from './row.ts';
import type { Table } from './table.ts';

/** A passage whose kind is known, and which may still take in its sequel from the next column or page. */
export interface TextDraft extends Passage {
  readonly kind: 'text';
  place: Place;
  /** The column that it ends in. */
  lastColumn: Box;
  readonly heading: HeadingLevel | null;
  /** A footnote or caption: the text runs on past it. */
  aside: boolean;
}

export type Draft =
  | TextDraft
  | { readonly kind: 'table'; readonly place: Place; readonly table: Table }
  | { readonly kind: 'block'; readonly place: Place; readonly block: Block };

/** The size and colour of the text that a heading must stand out from. */
interface Body {
  readonly size: number;
  readonly colour: number;
  readonly bold: boolean;
}

/** A page with this many letters in long lines has a body size of its own. */
const OWN_BODY_LETTERS = 250;
const LONG_LINE = 40;
const MAX_HEADING_LETTERS = 160;
const MAX_BOLD_HEADING_LETTERS = 90;
const FOOTNOTE_SIZE = 0.93;
const FOOTNOTE_START = /^(?:[([]? ?[\d٠-٩]{1,3}(?![\d,])|[*†‡¹²³⁴-⁹])/;

/** The given lines of a page as passages and tables, in reading order. */
export function draftsOf(page: Page, lines: readonly Line[], scale: HeadingScale): Draft[] {
  const body = bodyOf(lines, scale);
  return readColumns(page, withFractions(lines, page.rules)).flatMap((items) => {
    if (items.length === 0) return [];
    const column = boxAround(items);
    const drafts: Draft[] = [];
    let rows: Row[] = [];
    const closeRows = (): void => {
      for (const passage of passagesOf(rows, column, scale.typewritten)) {
        const {
          size,
          lines: [first],
        } = passage.rows[0] as Row;
        const aside = first?.role === 'turned';
        const heading = !aside && isHeading(passage, body) ? levelOf(size, scale) : null;
        const place = { page: page.number, box: boxAround(passage.rows) };
        drafts.push({ ...passage, kind: 'text', place, lastColumn: column, heading, aside });
      }
      rows = [];
    };
    for (const item of items) {
      if (isRow(item)) rows.push(item);
      else {
        closeRows();
        drafts.push({ kind: 'table', place: { page: page.number, box: item.box }, table: item });
      }
    }
    closeRows();
    markFootnotes(drafts, page, scale);
    return drafts;
  });
}

function bodyOf(lines: readonly Line[], scale: HeadingScale): Body {
  const long = lines.filter((line) => line.text.length >= LONG_LINE);
  const enough = long.reduce((letters, line) => letters + line.text.length, 0) >= OWN_BODY_LETTERS;
  return {
    size: Math.max(scale.bodySize, enough ? (commonest(long, roundedSize) ?? 0) : 0),
    colour: commonest(lines, (line) => line.colour) ?? 0,
    bold: enough && commonest(long, (line) => line.bold) === true,
  };
}

const NAMES_SOMETHING = /\p{L}{3}|\p{Lo}{2}/u;
const NO_TITLE = /[=≤≥∈∑∫]|(?:[.…_] ?){4}|[,،;؛]$/;

function isHeading({ rows, code, marker }: Passage, body: Body): boolean {
  const [first] = rows as [Row];
  const large = first.size >= LARGER * body.size;
  const bold = first.bold && !body.bold && first.size >= 0.88 * body.size;
  if (code || !(large || bold) || rows.length > (large ? 4 : 2)) return false;
  const text = rows.map((row) => row.text).join(' ');
  if (text.length > (large ? MAX_HEADING_LETTERS : MAX_BOLD_HEADING_LETTERS)) return false;
  if (!NAMES_SOMETHING.test(text) || NO_TITLE.test(text)) return false;
  if (first.size >= 1.5 * body.size) return true;
  const isSentence = text.endsWith('.') && text.split(' ').length > (large && bold ? 8 : 3);
  if (isSentence || marker?.kind === 'bullet' || (marker?.kind === 'dash' && !(large && bold))) return false;
  return large || (rows.every((row) => row.bold) && !/^\P{L}?\p{Ll}{2}/u.test(text));
}

/** Small print at the foot of a column, from a note's mark or a short rule on. */
function markFootnotes(drafts: readonly Draft[], page: Page, scale: HeadingScale): void {
  const isSmall = (draft: Draft): boolean =>
    draft.kind === 'text' &&
    !draft.code &&
    draft.place.box.top > page.height / 2 &&
    (draft.rows[0] as Row).size < FOOTNOTE_SIZE * scale.bodySize;
  const small = drafts.slice(drafts.findLastIndex((draft) => !isSmall(draft)) + 1) as TextDraft[];
  const first = small.findIndex(({ rows: [row], place: { box } }, index) => {
    const isSeparator = (rule: Box): boolean =>
      rule.top < box.top + 2 &&
      rule.top > box.top - 2 * scale.bodySize &&
      overlapX(rule, box) > 0 &&
      widthOf(rule) > 30;
    return FOOTNOTE_START.test(row?.text ?? '') || (index === 0 && page.rules.some(isSeparator));
  });
  if (first >= 0) for (const draft of small.slice(first)) draft.aside = true;
}
