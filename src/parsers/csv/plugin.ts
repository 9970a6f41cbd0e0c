import type { ParserPlugin } from '../parser-plugin.ts';
import { headOf, isText } from '../signatures.ts';

export const csvPlugin: ParserPlugin = {
  id: 'csv',
  description: 'a CSV file',
  formats: { csv: ['text/csv', 'application/csv'] },
  recognises: (bytes, claimed) => isText(bytes) && (claimed || /^[^\n]*[,;\t][^\n]*\n[^\n]*[,;\t]/.test(headOf(bytes))),
  load: async () => (await import('./parse-csv.ts')).parseCsv,
};
