import type { ParserPlugin } from '../parser-plugin.ts';
import { compoundFileLists, headOf } from '../signatures.ts';

/** Exports write Excel's records with no container around them, or Excel 2003's XML. */
const BARE_WORKBOOK = /^\t[^ -~]{2}\0|<(\w+:)?Workbook\s[^>]*urn:schemas-microsoft-com:office:spreadsheet/s;

export const xlsPlugin: ParserPlugin = {
  id: 'xls',
  description: 'an Excel 97 workbook',
  formats: { xls: ['application/vnd.ms-excel'] },
  recognises: (bytes) =>
    ['Workbook', 'WORKBOOK', 'Book', 'BOOK'].some((name) => compoundFileLists(bytes, name)) ||
    BARE_WORKBOOK.test(headOf(bytes)),
  aliases: ['xlsx', 'html', 'csv'],
  load: async () => (await import('./parse-xls.ts')).parseXls,
};
