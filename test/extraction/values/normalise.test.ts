import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { COLUMN_TYPES, type ColumnType, columnSchema } from '../../../src/extraction/column.ts';
import { conventionsOf } from '../../../src/extraction/values/conventions.ts';
import { normalise, normaliseCorrection } from '../../../src/extraction/values/normalise.ts';

const SEEDED = { seed: 1, numRuns: 200 };

describe('printed values', () => {
  it.each<[ColumnType, string | boolean, string[]]>([
    [
      'DATE',
      '2024-03-01',
      [
        '2024-03-01',
        '2024/3/1',
        '1.3.24',
        '01.03.2024 14:30',
        '1st March 2024',
        'Friday, Mar. 1, 2024',
        '01-MAR-24',
        '1er mars 2024',
        '1. März 2024',
        '1. Mrz. 2024',
        '١ مارس ٢٠٢٤',
        '1 آذار 2024',
        '٢٠٢٤/٠٣/٠١',
        '20240301',
        '2024-03-01T10:00:00Z',
      ],
    ],
    [
      'DATE',
      '2024-01-31',
      ['31/01/2024', '1/31/24', '31 كانون الثاني 2024', '31 جانفي 2024', '31 janv. 2024', '31. Jänner 2024'],
    ],
    [
      'MONEY',
      '1234.50',
      [
        '1,234.50',
        '1.234,50 €',
        '1 234,50',
        "CHF 1'234.50",
        '$1234.50',
        'EUR1234,50',
        '١٬٢٣٤٫٥٠',
        '1\u202f234,50 F CFA',
      ],
    ],
    [
      'MONEY',
      '-12.50',
      [
        '-12.50',
        '−12,50 €',
        '(12.50)',
        '($12.50)',
        '12,50-',
        '-$12.50',
        '$-12.50',
        'EUR -12,50',
        '- 12,50',
        '12.50 CR',
      ],
    ],
    ['MONEY', '1234567', ['1,234,567', '1.234.567', '12,34,567', '1.234.567,-']],
    ['NUMBER', '0.125', ['0.125', '0,125', '.125', '0,125 %', '0.125 m2']],
    ['CURRENCY', 'EUR', ['€', 'eur', 'Euros', 'EURO (EUR)', 'يورو']],
    ['CURRENCY', 'USD', ['US$', 'U.S. dollars', 'dollar des États-Unis', 'US-Dollar', 'دولار أمريكي', '$ (USD)']],
    ['CURRENCY', 'CHF', ['francs suisses', 'Schweizer Franken']],
    ['CURRENCY', 'MRU', ['UM', 'أوقية']],
    ['BOOLEAN', true, ['Yes', 'oui', 'JA', 'نعم', '☒']],
    ['BOOLEAN', false, ['no', 'Non', 'nein', 'لا', '☐']],
    ['TEXT', '007 A', [' 007\n A ']],
  ])('of type %s give %s', (type, value, texts) => {
    expect(texts.map((text) => [text, normalise(text, type)])).toEqual(
      texts.map((text) => [text, { value, flags: [] }]),
    );
  });

  it.each<[ColumnType, string, string]>([
    ['DATE', '01/02/2024', 'could be 2024-02-01 or 2024-01-02'],
    ['DATE', '31/02/2024', 'is not a date'],
    ['DATE', '1445/07/12', 'is not a date'],
    ['DATE', '1 May 2024 to 3 May 2024', 'could be 2024-05-01 or 2024-05-03'],
    ['NUMBER', '1.234', 'could be 1.234 or 1234'],
    ['MONEY', '1,23,4', 'is not an amount'],
    ['MONEY', '2.5 million', 'is not an amount'],
    ['NUMBER', '1e5', 'could be 1 or 5'],
    ['CURRENCY', '¥', 'could be JPY or CNY'],
    ['BOOLEAN', 'perhaps', 'is not yes or no'],
  ])('of type %s are not guessed from %s', (type, text, doubt) => {
    expect(normalise(text, type)).toEqual({ value: null, flags: [`"${text}" ${doubt}.`] });
  });

  it.each<[ColumnType, string, string[], string | null]>([
    ['NUMBER', '1.234', ['Summe 12,50', '01.02.2024'], '1234'],
    ['NUMBER', '1.234', ['Total 12.50'], '1.234'],
    ['NUMBER', '1.234', ['12.50', '12,50'], null],
    ['DATE', '01/02/2024', ['25/02/2024'], '2024-02-01'],
    ['DATE', '01/02/2024', ['25/02/2024', '02/25/2024'], null],
    ['DATE', '01/02/2024', ['Merci de régler la facture dans les délais'], '2024-02-01'],
    ['DATE', '01/02/2024', ['Austin, TX 78701', 'Total €5.00'], null],
  ])('of type %s read %s, beside %j, as %s', (type, text, lines, value) => {
    expect(normalise(text, type, conventionsOf([text, ...lines])).value).toBe(value);
  });

  it('are read back from the way that each locale writes them', () => {
    const locale = fc.constantFrom('en-US', 'en-IN', 'fr-FR', 'de-DE', 'de-CH', 'ar-EG', 'ar-MA');
    const date = fc.date({ min: new Date('1970-01-01'), max: new Date('2099-01-01'), noInvalidDate: true });
    const readsBack = fc.property(locale, fc.integer(), date, (tag, cents, day) => {
      const money = new Intl.NumberFormat(tag, { style: 'currency', currency: 'EUR' }).format(cents / 100);
      expect(normalise(money, 'MONEY').value).toBe((cents / 100).toFixed(2));
      const spelt = new Intl.DateTimeFormat(tag, { dateStyle: 'long', timeZone: 'UTC' }).format(day);
      expect(normalise(spelt, 'DATE').value).toBe(day.toISOString().slice(0, 10));
    });
    fc.assert(readsBack, SEEDED);
  });

  it('give a value or a flag, never both', () => {
    const text = fc.string({ unit: fc.constantFrom(...'0123456789.,-/ €$(May)') });
    const isOneOrOther = fc.property(text, fc.constantFrom(...COLUMN_TYPES), (printed, type) => {
      const { value, flags } = normalise(printed, type);
      return value === null || flags.length === 0;
    });
    fc.assert(isOneOrOther, SEEDED);
  });
});

describe("a person's correction", () => {
  const correct = (input: unknown, type: ColumnType, required = false) =>
    normaliseCorrection(input, columnSchema.parse({ name: 'x', type, required }));

  it("is taken in the API's own forms, and in any that is clear", () => {
    expect([
      correct('1.234', 'NUMBER'),
      correct(1.5, 'MONEY'),
      correct('12,50', 'MONEY'),
      correct(false, 'BOOLEAN'),
      correct(null, 'DATE'),
    ]).toEqual(['1.234', '1.5', '12.50', false, null]);
  });

  it('is refused with the cause', () => {
    expect(() => correct('01/02/2024', 'DATE')).toThrow('x: "01/02/2024" could be');
    expect(() => correct('', 'TEXT', true)).toThrow('required');
    expect(() => correct({}, 'TEXT')).toThrow('Give a string');
    expect(() => correct('PO12', 'NUMBER')).toThrow('is not a number');
  });
});
