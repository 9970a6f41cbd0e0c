import { describe, expect, it } from 'vitest';
import { columnSchema } from '../../src/extraction/column.ts';
import { type FormRow, INVOICE, ITEM_PLACES, tableRows } from '../builders/form.ts';
import { readForm } from './read-form.ts';

const BASICS = [
  { name: 'number', type: 'TEXT' },
  { name: 'issued', type: 'DATE', description: 'When the document was issued' },
  { name: 'gross', type: 'MONEY', description: 'The total including tax' },
  { name: 'currency', type: 'CURRENCY' },
];

async function read(columns: readonly object[], ...pages: FormRow[][]) {
  const { rows, flags } = await readForm('DOCUMENT', columns, ...pages);
  return { values: rows[0], flags };
}

describe('columns described in English', () => {
  it.each<[string, FormRow[], string[]]>([
    ['values beside their labels', INVOICE, ['000417', '2025-03-14', '120.00', 'GBP']],
    [
      'a French invoice that is dated in its title',
      [
        '## Facture n° FA-0031 du 1er février 2025',
        'Commande n° 7781 du 12/01/2025',
        "Date d'échéance : 03/03/2025",
        20,
        { 350: 'Total HT', [-540]: '1 250,00 €' },
        { 350: 'TVA 20 %', [-540]: '250,00 €' },
        { 350: 'Total TTC', [-540]: '1 500,00 €' },
        { 350: 'Acompte versé', [-540]: '500,00 €' },
        { 350: 'Net à payer', [-540]: '1 000,00 €' },
      ],
      ['FA-0031', '2025-02-01', '1500.00', 'EUR'],
    ],
    [
      'a German letter that is dated after its town',
      [
        { [-540]: 'Bremen, den 3. März 2025' },
        'Kundennummer: 5512',
        20,
        '## Rechnung RE 2025/017',
        'Lieferdatum: 27.02.2025',
        20,
        { 350: 'Summe', [-540]: '2.000,00' },
        { 350: 'zzgl. 19 % MwSt.', [-540]: '380,00' },
        { 350: 'Gesamt', 450: 'EUR', [-540]: '2.380,00' },
      ],
      ['RE 2025/017', '2025-03-03', '2380.00', 'EUR'],
    ],
    [
      'an Arabic invoice',
      [
        { [-540]: '## فاتورة ضريبية' },
        { [-540]: 'رقم الفاتورة', [-420]: '00982' },
        { [-540]: 'التاريخ: ١٥ مارس ٢٠٢٥' },
        20,
        { [-540]: 'المجموع قبل الضريبة', [-400]: '200.00' },
        { [-540]: 'ضريبة القيمة المضافة', [-400]: '30.00' },
        { [-540]: 'الإجمالي', [-400]: '230.00 ريال سعودي' },
      ],
      ['00982', '2025-03-15', '230.00', 'SAR'],
    ],
    [
      'values under a row of labels',
      [
        '## Credit note',
        20,
        ...tableRows(
          [50, 170, 290, 420],
          ['Customer no', 'Credit note no', 'Date', 'Invoice no'],
          ['C-77', 'CN-5', '2025-06-02', 'INV-88'],
        ),
        20,
        ...tableRows([-300, -420, -540], ['Net amount', 'Tax', 'Total'], ['-50.00', '-10.00', '-60.00 CHF']),
      ],
      ['CN-5', '2025-06-02', '-60.00', 'CHF'],
    ],
    [
      'a number under the title, and an American address',
      [
        { 50: 'Harbor Supply', [-540]: '## INVOICE' },
        { 50: 'Salem, OR 97301', [-540]: '# 36258' },
        20,
        { 400: 'Date:', [-540]: '03/06/2025' },
        { 400: 'Balance due:', [-540]: '$1,050' },
      ],
      ['36258', '2025-03-06', '1050', 'USD'],
    ],
    [
      'labels in two languages',
      [
        'Rechnungsnummer / Invoice number: 81-220',
        'Datum / Date: 09.05.2025',
        20,
        { 300: 'Gesamtbetrag / Total amount', [-540]: '571,04 €' },
      ],
      ['81-220', '2025-05-09', '571.04', 'EUR'],
    ],
    [
      'one row of totals',
      [
        'Facture N°562 du 02 juillet 2025',
        20,
        ...tableRows([50, -340, -440, -540], ['', 'HT', 'TVA', 'TTC'], ['Total facture', '24.99', '5.00', '29.99 €']),
      ],
      ['562', '2025-07-02', '29.99', 'EUR'],
    ],
    [
      'a total that is due on a date',
      [
        'Invoice Number: 4218',
        'Invoice Date: August 3 , 2025',
        { 50: 'TOTAL AMOUNT DUE ON September 2, 2025', [-540]: 'USD 4.11' },
        { 50: 'Total weight', [-540]: '12.50' },
      ],
      ['4218', '2025-08-03', '4.11', 'USD'],
    ],
    [
      'a number in spaced groups, and a total in a sentence',
      [
        'Votre facture du 12/11/2025',
        'n° 27 431 906 118',
        20,
        'Le montant total de 84,20 € TTC sera prélevé le 28/11/2025.',
      ],
      ['27 431 906 118', '2025-11-12', '84.20', 'EUR'],
    ],
    [
      'a number and a date under one label',
      [
        '## Rechnung',
        ...tableRows(
          [300],
          ['Nummer/Datum'],
          ['90004711 / 18.07.2025'],
          ['Auftragsnummer/Datum'],
          ['5512 / 01.07.2025'],
        ),
        20,
        { 50: 'Endbetrag', [-540]: '99,00 EUR' },
      ],
      ['90004711', '2025-07-18', '99.00', 'EUR'],
    ],
    [
      'a serial with a space, and a sum with no label',
      [
        '## Invoice',
        { 300: 'Serial No. AB 0007' },
        { 300: 'Invoice date: 21 Nov 2025' },
        20,
        ...tableRows(
          ITEM_PLACES,
          ['Item', 'Qty', 'Price', 'Total'],
          ['Tea', '2', '3,00 €', '6,00 €'],
          ['Cake', '1', '4,50 €', '4,50 €'],
          ['', '', '', '10,50 €'],
        ),
      ],
      ['AB 0007', '2025-11-21', '10.50', 'EUR'],
    ],
    [
      'a purchase order that cites a quotation',
      [
        '## Purchase Order',
        'Quote no: Q-19',
        'P.O. #: 4500012',
        'Order date: 2025/01/09',
        'Delivery date: 2025/02/01',
        20,
        { 350: 'Total', [-540]: '900.00' },
        { 350: 'Shipping', [-540]: '25.00' },
        { 350: 'Total CAD', [-540]: '$925.00' },
      ],
      ['4500012', '2025-01-09', '925.00', 'CAD'],
    ],
  ])('find %s', async (_, page, values) => {
    expect(await read(BASICS, page)).toEqual({ values, flags: [] });
  });

  it('tell the fields of one sort apart', async () => {
    const columns = [
      { name: 'order_number', type: 'TEXT' },
      { name: 'customerNumber', type: 'TEXT' },
      { name: 'date', type: 'DATE', description: 'The payment due date' },
      { name: 'total', type: 'MONEY', description: 'Total before tax' },
      { name: 'vat', type: 'MONEY' },
      { name: 'supplier', type: 'TEXT', description: 'Name of the company that sent the invoice' },
      { name: 'iban', type: 'TEXT' },
    ];
    const page = [
      '## Rechnung Nr. 12',
      'Lieferant: Holzwerk Nord GmbH',
      'Bestellnummer: B-0044',
      'Kd.-Nr. 0071',
      'Rechnungsdatum: 02.01.2025',
      'Fällig am 01.02.2025',
      { 300: 'Nettobetrag', [-540]: '100,00' },
      { 300: 'USt. 19 % auf 100,00', [-540]: '19,00' },
      { 300: 'Gesamtbetrag', [-540]: '119,00' },
      'IBAN: DE02 1203 0000 0000 2020 51 BIC: BYLADEM1001',
    ];
    expect(await read(columns, page)).toEqual({
      values: ['B-0044', '0071', '2025-02-01', '100.00', '19.00', 'Holzwerk Nord GmbH', 'DE02 1203 0000 0000 2020 51'],
      flags: [],
    });
  });
});

describe('columns that match no known field', () => {
  const FORM = [
    '## Claim form',
    'Document no: 7',
    'Policy No.: PX-0091',
    { 50: 'Date of birth', 200: '4 May 1980' },
    'Gross weight: 1,250.5 kg',
    'Insured: yes',
    'Vessel: Marie Claire   Port: Brest',
    'Kennzeichen HB-XY 123',
    'Tracked as ZX123456789FR',
  ];

  it('are found by their own words, labels and patterns', async () => {
    const columns = [
      { name: 'policy_number', type: 'TEXT' },
      { name: 'birthDate', type: 'DATE' },
      { name: 'kg', type: 'NUMBER', description: 'The gross weight of the shipment' },
      { name: 'insured', type: 'BOOLEAN' },
      { name: 'vessel', type: 'TEXT' },
      { name: 'plate', type: 'TEXT', labels: ['Kennzeichen'] },
      { name: 'parcel', type: 'TEXT', pattern: '[A-Z]{2}(\\d{9})[A-Z]{2}' },
    ];
    expect(await read(columns, FORM)).toEqual({
      values: ['PX-0091', '1980-05-04', '1250.5', true, 'Marie Claire', 'HB-XY 123', '123456789'],
      flags: [],
    });
  });

  it("never take the document's own number, date or total", async () => {
    const columns = [
      { name: 'policy_number', type: 'TEXT', description: 'Number of the insurance policy' },
      { name: 'inspection_date', type: 'DATE' },
      { name: 'insurance_total', type: 'MONEY' },
      { name: 'order_number', type: 'TEXT' },
    ];
    expect(await read(columns, INVOICE)).toEqual({
      values: [null, null, null, null],
      flags: ['No value was found for any column.'],
    });
  });

  it('cannot be held up by a pattern that would backtrack', async () => {
    const column = { name: 'code', type: 'TEXT', pattern: '^(a+)+$' };
    expect((await read([column], [`${'a'.repeat(70)}!`, 'aaa'])).values).toEqual(['aaa']);
    expect(columnSchema.safeParse({ ...column, pattern: '(a)\\1' }).error?.message).toContain('RE2');
    expect(columnSchema.safeParse({ ...column, pattern: '[a-z]{999}[0-9]{999}' }).error?.message).toContain('repeats');
  });
});

describe('doubt', () => {
  it('leaves a date that can be read two ways empty, unless another date settles it', async () => {
    const columns = [{ name: 'date', type: 'DATE' }];
    expect(await read(columns, ['Date: 01/02/2024'])).toEqual({
      values: [null],
      flags: ['date: "01/02/2024" could be 2024-02-01 or 2024-01-02.'],
    });
    expect(await read(columns, ['Date: 01/02/2024', 'Due date: 01/31/2024'])).toEqual({
      values: ['2024-01-02'],
      flags: [],
    });
  });

  it('flags a required value that is missing, and passes an optional one', async () => {
    const columns = [
      { name: 'iban', type: 'TEXT', required: true },
      { name: 'email', type: 'TEXT' },
    ];
    expect((await read(columns, INVOICE)).flags).toEqual(['iban: It is required, and was not found.']);
  });

  it('flags two labels that disagree', async () => {
    const { flags } = await read([{ name: 'invoice_number', type: 'TEXT' }], ['Invoice no: 11'], ['Invoice no: 12']);
    expect(flags).toEqual(['invoice_number: Page 2 also gives "12".']);
  });

  it('flags a dollar sign that nothing explains', async () => {
    const columns = [{ name: 'currency', type: 'CURRENCY' }];
    expect((await read(columns, ['Total: $5.00'])).flags).toHaveLength(1);
    expect(await read(columns, ['Perth, Australia', 'Total: $5.00'])).toEqual({ values: ['AUD'], flags: [] });
  });
});

it('gives each value its page, its printed text and the box of its own words', async () => {
  const { table } = await readForm(
    'DOCUMENT',
    [{ name: 'total', type: 'MONEY' }],
    ['Cover'],
    [{ [-540]: 'Total due: 1.234,50 €' }],
  );
  const { box, ...value } = table.rows[0].values.total;
  expect(value).toEqual({ value: '1234.50', text: '1.234,50 €', page: 2, flags: [] });
  expect(box?.right).toBeCloseTo(540, -1);
  expect(box?.left).toBeGreaterThan(485);
});
