import { buildPdf } from './pdf.ts';
import type { TextSpec } from './typesetter.ts';

/** Cells by where they start or, negated, by where they end. A string is a line at the margin; a number, a space. */
export type FormRow = Record<number, string> | string | number;

const MARGIN = 50;
const LEADING = 14;

function textsOf(rows: readonly FormRow[]): TextSpec[] {
  let y = MARGIN;
  return rows.flatMap((row) => {
    y += typeof row === 'number' ? row : LEADING;
    if (typeof row === 'number') return [];
    return Object.entries(typeof row === 'string' ? { [MARGIN]: row } : row).map(([x, text]) => ({
      text: text.replace(/^## /, ''),
      x: Math.abs(Number(x)),
      y,
      size: text.startsWith('## ') ? 15 : 9,
      align: Number(x) < 0 ? ('right' as const) : ('left' as const),
    }));
  });
}

/** A business document with no ruling lines, from the rows of each page. "## " makes a cell a title. */
export const formPdf = (...pages: readonly FormRow[][]) =>
  buildPdf({ pages: pages.map((rows) => ({ texts: textsOf(rows) })) });

/** Rows of a table whose columns stand at these places. */
export const tableRows = (places: readonly number[], ...rows: readonly string[][]): FormRow[] =>
  rows.map((cells) => Object.fromEntries(cells.flatMap((text, i) => (text ? [[places[i], text]] : []))));

export const ITEM_PLACES = [50, -360, -450, -540];

export const INVOICE: FormRow[] = [
  '## Invoice',
  10,
  { 50: 'Invoice no:', 140: '000417' },
  { 50: 'Invoice date:', 140: '14 March 2025' },
  { 50: 'Due date:', 140: '13 April 2025' },
  20,
  ...tableRows(
    ITEM_PLACES,
    ['Description', 'Qty', 'Unit price', 'Amount'],
    ['Oak shelf', '2', '40.00', '80.00'],
    ['Brass bracket', '4', '5.00', '20.00'],
    ['', '', 'Subtotal', '100.00'],
    ['', '', 'VAT 20%', '20.00'],
    ['', '', 'Total', '£120.00'],
  ),
];
