import { expect, it } from 'vitest';
import { columnsSchema } from '../../src/extraction/column.ts';
import { extract } from '../../src/extraction/extract.ts';
import { flagsOf } from '../../src/extraction/extracted-row.ts';
import { formPdf, tableRows } from '../builders/form.ts';
import { pagesOf } from '../builders/read-pdf.ts';

const columns = columnsSchema.parse([
  { name: 'description', type: 'TEXT' },
  { name: 'amount', type: 'MONEY' },
]);

it.each([
  ['alike', () => 'Monthly parking permit'],
  ['alike but for a number', (n: number) => `Monthly parking permit ${n}`],
])("a model's items that are %s each get their own line, and one too many is flagged", async (_, describe) => {
  const items = Array.from({ length: 200 }, (_item, n) => [describe(n), '12.50']);
  const sheets = [0, 50, 100, 150].map((from) => tableRows([50, -540], ...items.slice(from, from + 50)));
  const rows = [...items, items[0]].map(([description, amount]) => ({ page: null, values: { description, amount } }));
  const [table] = extract(
    await pagesOf(await formPdf(...sheets)),
    [{ rowPer: 'LINE_ITEM', columns }],
    [{ rows, flags: [] }],
  );

  const printed = table.rows.slice(0, -1);
  expect(printed.flatMap(flagsOf)).toEqual([]);
  expect(new Set(printed.map(({ values: { amount } }) => `${amount.page} ${amount.box.top}`)).size).toBe(200);
  expect(flagsOf(table.rows.at(-1))).toEqual(['The pages have no line of its own for this item.']);
});
