import { columnsSchema, type RowPer } from '../../src/extraction/column.ts';
import { extract } from '../../src/extraction/extract.ts';
import { flagsOf, plainValuesOf } from '../../src/extraction/extracted-row.ts';
import { type FormRow, formPdf } from '../builders/form.ts';
import { pagesOf } from '../builders/read-pdf.ts';

export async function readForm(rowPer: RowPer, columns: readonly object[], ...pages: FormRow[][]) {
  const [table] = extract(await pagesOf(await formPdf(...pages)), [{ rowPer, columns: columnsSchema.parse(columns) }]);
  return {
    table,
    rows: table.rows.map((row) => Object.values(plainValuesOf(row))),
    flags: [...new Set([...table.flags, ...table.rows.flatMap(flagsOf)])],
  };
}
