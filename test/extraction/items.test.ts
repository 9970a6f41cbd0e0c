import { describe, expect, it } from 'vitest';
import { type FormRow, INVOICE, ITEM_PLACES, tableRows } from '../builders/form.ts';
import { readForm } from './read-form.ts';

const COLUMNS = [
  { name: 'item', type: 'TEXT' },
  { name: 'quantity', type: 'NUMBER' },
  { name: 'amount', type: 'MONEY', description: 'Net amount of the line' },
];
const HEADER = ['Description', 'Qty', 'Unit price', 'Amount'];
const rowsOf = (...rows: string[][]) => tableRows(ITEM_PLACES, ...rows);

async function read(...pages: FormRow[][]) {
  const { rows, flags } = await readForm('LINE_ITEM', COLUMNS, ...pages);
  return [...rows.map((row) => row.join(' | ')), ...flags];
}

const SHELF_AND_BRACKET = ['Oak shelf | 2 | 80.00', 'Brass bracket | 4 | 20.00'];
const SHELF = ['Oak shelf', '2', '40.00', '80.00'];
const BRACKET = ['Brass bracket', '4', '5.00', '20.00'];
const TOTAL = ['Total', '', '', '100.00'];

describe('line items', () => {
  it.each<[string, FormRow[][]]>([
    ['between a header and the totals', [INVOICE]],
    [
      'over pages with a repeated header and carried sums',
      [
        [...rowsOf(HEADER, SHELF, ['Carried forward', '', '', '80.00']), 500, { 50: 'Joinery Ltd', [-540]: '1' }],
        [
          { 50: 'Invoice 17', [-540]: '2' },
          20,
          ...rowsOf(HEADER, ['Brought forward', '', '', '80.00'], BRACKET, TOTAL),
        ],
      ],
    ],
    [
      'over pages with no repeated header',
      [
        [...rowsOf(HEADER, SHELF), 500, 'Page 1 of 2'],
        ['Joinery Ltd', 20, ...rowsOf(BRACKET, TOTAL)],
      ],
    ],
    [
      'after a subtotal of the page',
      [[...rowsOf(HEADER, SHELF, ['Subtotal', '', '', '80.00'])], [...rowsOf(HEADER, BRACKET, TOTAL)]],
    ],
    [
      'with a discount and shipping under them',
      [
        rowsOf(
          HEADER,
          SHELF,
          BRACKET,
          ['Loyalty discount', '', '', '-10.00'],
          ['Shipping', '', '', '4.00'],
          ['Total', '', '', '94.00'],
        ),
      ],
    ],
    ['with a total that sums the quantities too', [rowsOf(HEADER, SHELF, BRACKET, ['', '6', '', '100.00'])]],
    [
      'with figures flush right under headings that are flush left',
      [[...tableRows([50, 280, 370, 460], HEADER), ...tableRows([50, -362, -452, -545], SHELF, BRACKET, TOTAL)]],
    ],
    [
      'with the quantity first',
      [
        tableRows(
          [-70, 90, -450, -540],
          ['Qty', 'Item', 'Rate', 'Line total'],
          ['2', 'Oak shelf', '40.00', '80.00'],
          ['4', 'Brass bracket', '5.00', '20.00'],
        ),
      ],
    ],
    [
      'spaced by hand',
      [
        [
          'Description Qty Price Total',
          'Oak shelf 2 40.00 80.00',
          'Brass bracket 4 5.00 20.00',
          'Total: 100.00',
          'IBAN: FR76 3000 1007 9412 185',
        ],
      ],
    ],
    [
      'with a header of two lines, and amounts with and without tax',
      [
        tableRows(
          [50, -280, -350, -410, -470, -540],
          ['Bezeichnung', 'Menge', 'Einzel-', 'Betrag', 'MwSt.', 'Betrag'],
          ['', '', 'preis', 'netto', '', 'brutto'],
          ['Oak shelf', '2 Stk.', '40,00', '80,00', '19 %', '95,20'],
          ['Brass bracket', '4 Stk.', '5,00', '20,00', '19 %', '23,80'],
          ['Rechnungsbetrag', '', '', '', '', '119,00'],
        ),
      ],
    ],
    [
      'whose amounts stand under "Preis"',
      [tableRows([50, -360, -450, -540], ['Produkt', 'Anzahl', 'Einzelpreis', 'Preis'], SHELF, BRACKET)],
    ],
    [
      'in French, before a table of taxes',
      [
        [
          ...rowsOf(['Désignation', 'Qté', 'P.U. HT', 'Montant HT'], SHELF, BRACKET),
          20,
          ...rowsOf(['Code', 'Base HT', 'Taux', 'Montant TVA'], ['Taux normal', '100.00', '20.00', '20.00']),
        ],
      ],
    ],
    [
      'in groups with their own subtotals',
      [rowsOf(HEADER, SHELF, ['Subtotal wood', '', '', '80.00'], BRACKET, ['Subtotal metal', '', '', '20.00'], TOTAL)],
    ],
  ])('are read %s', async (_, pages) => {
    expect(await read(...pages)).toEqual(SHELF_AND_BRACKET);
  });

  it('are read from right to left in Arabic', async () => {
    const rows = tableRows(
      [-540, -300, -200, -100],
      ['البيان', 'الكمية', 'سعر الوحدة', 'المبلغ'],
      ['رف خشبي', '2', '40.00', '80.00'],
      ['حامل نحاسي', '4', '5.00', '20.00'],
      ['الإجمالي', '', '', '100.00'],
    );
    expect(await read(rows)).toEqual(['رف خشبي | 2 | 80.00', 'حامل نحاسي | 4 | 20.00']);
  });

  it('keep a description that wraps below its figures, also onto the next page', async () => {
    const first = rowsOf(HEADER, SHELF, ['oiled, 120 cm'], BRACKET);
    const second = rowsOf(
      HEADER,
      ['with screws'],
      ['Total care wax', '1', '9.00', '9.00'],
      ['Total', '', '', '109.00'],
    );
    expect(await read(first, second)).toEqual([
      'Oak shelf oiled, 120 cm | 2 | 80.00',
      'Brass bracket with screws | 4 | 20.00',
      'Total care wax | 1 | 9.00',
    ]);
  });

  it('keep a description that starts above its figures', async () => {
    const page = [
      ...rowsOf(HEADER),
      8,
      ...rowsOf(['Solid'], SHELF),
      8,
      ...rowsOf(['Polished'], BRACKET),
      8,
      ...rowsOf(TOTAL),
    ];
    expect(await read(page)).toEqual(['Solid Oak shelf | 2 | 80.00', 'Polished Brass bracket | 4 | 20.00']);
  });

  it('are found without a header where they add up', async () => {
    const page = [
      '## Receipt',
      ...tableRows(
        [50, -300],
        ['Table', '12'],
        ['Soup', '6.50'],
        ['Bread', '2.00'],
        ['Total', '8.50'],
        ['Cash', '10.00'],
      ),
    ];
    expect(await read(page)).toEqual(['Soup |  | 6.50', 'Bread |  | 2.00']);
  });

  it('are flagged where they do not add up', async () => {
    expect(await read(rowsOf(HEADER, SHELF, BRACKET, ['Total', '', '', '130.00']))).toEqual([
      ...SHELF_AND_BRACKET,
      'The line items add up to 100, but page 1 gives a total of 130.00.',
    ]);
  });

  it('are reported missing, not passed over', async () => {
    expect(await read(['Dear reader,', 'there is nothing to pay.'])).toEqual(['No line items were found.']);
  });

  it("take the document's number, and columns by their own words, in a table with no amounts", async () => {
    const columns = [
      { name: 'order_number', type: 'TEXT', required: true },
      { name: 'sku', type: 'TEXT' },
      { name: 'delivery_date', type: 'DATE' },
      { name: 'quantity', type: 'NUMBER' },
      { name: 'dock', type: 'TEXT' },
      { name: 'total', type: 'MONEY' },
    ];
    const page = [
      '## Delivery schedule',
      'Order no: PO-7',
      20,
      ...tableRows(
        [50, 170, -350, 400],
        ['Part no', 'Delivery date', 'Quantity', 'Dock'],
        ['0042', '13/05/2025', '1,200', 'North'],
        ['0043', '02/06/2025', '15.5', 'South'],
      ),
      30,
      'Please call before 9.',
    ];
    const { rows, flags } = await readForm('LINE_ITEM', columns, page);
    expect({ rows, flags }).toEqual({
      rows: [
        ['PO-7', '0042', '2025-05-13', '1200', 'North', null],
        ['PO-7', '0043', '2025-06-02', '15.5', 'South', null],
      ],
      flags: [],
    });
  });
});
