import type { ParserPlugin } from '../parser-plugin.ts';
import { isOfficePackage } from '../signatures.ts';

export const xlsxPlugin: ParserPlugin = {
  id: 'xlsx',
  description: 'an Excel workbook',
  formats: {
    xlsx: ['application/vnd.openxmlformats-officedocument.spreadsheetml.sheet'],
    xlsm: ['application/vnd.ms-excel.sheet.macroenabled.12'],
    xlsb: ['application/vnd.ms-excel.sheet.binary.macroenabled.12'],
  },
  recognises: (bytes) => isOfficePackage(bytes, 'xl/'),
  load: async () => (await import('./parse-xlsx.ts')).parseXlsx,
};
