import { type CellObject, read, set_cptable, type WorkSheet } from '@e965/xlsx';
import * as codePages from '@e965/xlsx/dist/cpexcel.full.mjs';
import type { Block } from '../../document/block.ts';
import { textBlocks } from '../blocks/paragraph.ts';
import type { Hidden } from '../hidden.ts';
import { showBoolean, showError } from '../sheets/binary-values.ts';
import { SHORT_DATE_FORMATS, showNumber } from '../sheets/number-format.ts';
import { Sheet } from '../sheets/sheet.ts';

set_cptable(codePages);

/** A shape of a sheet, which SheetJS reads but does not type. */
interface Shape {
  readonly cmo?: readonly [id: number, type: number];
  readonly TxO?: { readonly t?: string };
}

export const FIRST_RECORD = 0x09;
const COMMENT = 0x19;
/** SheetJS spells the short dates as an American reader sees them. */
const SHORT_DATES = new Map([
  ['m/d/yy', SHORT_DATE_FORMATS[14]],
  ['m/d/yy h:mm', SHORT_DATE_FORMATS[22]],
]);

/** The sheets of a workbook up to Excel 2003, from its records. */
export function biffWorkbookBlocks(records: Buffer, hidden: Hidden): Block[] {
  // SheetJS would take anything else for another of its formats.
  if (records[0] !== FIRST_RECORD) throw new Error('The workbook does not start with its first record');
  // Without `cellStyles`, SheetJS skips the records that hide columns.
  const options = { dense: true, cellStyles: true, cellNF: true, cellText: false, cellHTML: false, cellFormula: false };
  const { SheetNames, Sheets, Workbook } = read(records, options);
  const hiddenNames = new Set(Workbook?.Sheets?.filter((sheet) => sheet.Hidden).map(({ name }) => name));
  return SheetNames.flatMap((name) => {
    const sheet = Sheets[name];
    if (!sheet) throw new Error(`The sheet ${name} is cut short`);
    const shapes: Shape[] = sheet['!objects'] ?? [];
    const textBoxes = shapes.flatMap(({ cmo, TxO }) => (cmo?.[1] === COMMENT ? [] : textBlocks(TxO?.t ?? '')));
    return cellsOf(sheet, Workbook?.WBProps?.date1904 === true, hidden).blocks(name, textBoxes, hiddenNames.has(name));
  });
}

function cellsOf(worksheet: WorkSheet, from1904: boolean, hidden: Hidden): Sheet {
  const sheet = new Sheet(hidden);
  for (const [y, row] of Object.entries(worksheet['!rows'] ?? [])) if (row.hidden) sheet.rowAxis.hide(Number(y));
  for (const [x, column] of Object.entries(worksheet['!cols'] ?? []))
    if (column.hidden || column.width === 0) sheet.columnAxis.hide(Number(x));
  for (const { s, e } of worksheet['!merges'] ?? []) sheet.merge(s.r, s.c, e.r, e.c);
  // A chart's sheet holds copies of cells. The rows are sparse, which `entries` skips at no cost.
  const rows: CellObject[][] = worksheet['!type'] === 'chart' ? [] : (worksheet['!data'] ?? []);
  for (const [y, row] of Object.entries(rows)) {
    for (const [x, cell] of Object.entries(row)) {
      const text = show(cell, from1904);
      const link = cell.l?.Target;
      sheet.set(
        Number(y),
        Number(x),
        link && !link.startsWith('#') ? textBlocks(text, { link }) : text,
        String(cell.z),
      );
    }
  }
  return sheet;
}

function show({ t: type, v: value, z }: CellObject, from1904: boolean): string {
  const pattern = String(z ?? '');
  if (type === 'n') return showNumber(Number(value), SHORT_DATES.get(pattern) ?? pattern, from1904);
  if (type === 'e') return showError(Number(value));
  return type === 'b' ? showBoolean(value === true) : String(value ?? '');
}
