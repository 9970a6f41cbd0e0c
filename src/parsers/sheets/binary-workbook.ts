import * as XLSX from '@e965/xlsx';
import * as codePages from '@e965/xlsx/dist/cpexcel';
import type { Block } from '../../document/block.ts';
import { textBlocks } from '../blocks/paragraph.ts';
import { SHORT_DATE_FORMATS, showNumber } from './number-format.ts';
import { Sheet } from './sheet.ts';

XLSX.set_cptable(codePages);

const OPTIONS: XLSX.ParsingOptions = {
  dense: true,
  cellNF: true,
  cellText: false,
  cellHTML: false,
  cellFormula: false,
  dateNF: SHORT_DATE_FORMATS[14],
  // Otherwise a sheet that cannot be read is left out without a word.
  WTF: true,
};

const ERRORS: Readonly<Record<number, string>> = {
  0: '#NULL!',
  7: '#DIV/0!',
  15: '#VALUE!',
  23: '#REF!',
  29: '#NAME?',
  36: '#NUM!',
  42: '#N/A',
};

/** The sheets of a workbook in one of Excel's formats other than XLSX, which SheetJS reads. */
export function binaryWorkbookBlocks(bytes: Uint8Array): Block[] {
  const workbook = XLSX.read(Buffer.from(bytes), OPTIONS);
  const from1904 = workbook.Workbook?.WBProps?.date1904;
  const formats: Readonly<Record<string, string | undefined>> = {
    'm/d/yy': SHORT_DATE_FORMATS[14],
    'm/d/yy h:mm': SHORT_DATE_FORMATS[22],
  };
  const show = ({ t: type, v: value = '', z: format = '' }: XLSX.CellObject): string => {
    if (type === 'n') return showNumber(Number(value), formats[format] ?? String(format), from1904);
    if (type === 'e') return ERRORS[Number(value)] ?? '#N/A';
    return type === 'b' ? String(value).toUpperCase() : String(value);
  };
  return workbook.SheetNames.flatMap((name) => {
    const sheet = new Sheet();
    const rows: XLSX.CellObject[][] = workbook.Sheets[name]?.['!data'] ?? [];
    // The arrays are sparse, and these loops skip their holes.
    for (const [y, row] of Object.entries(rows)) {
      row.forEach((cell, x) => {
        sheet.set(
          Number(y),
          x,
          textBlocks(show(cell), { link: cell.l?.Target.startsWith('#') ? undefined : cell.l?.Target }),
        );
      });
    }
    return sheet.blocks(name);
  });
}
