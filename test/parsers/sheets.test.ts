import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { buildWorkbook } from '../builders/every-format.ts';
import { buildXlsx, relationships, type SheetCell, sheetData } from '../builders/office.ts';
import { markdownLines, parse } from '../support/parse.ts';

const RULE = '| --- | --- |';
const lines = async (rows: SheetCell[][], parts = {}) =>
  (await markdownLines('xlsx', buildXlsx({ Flows: sheetData(rows) }, parts))).slice(1);

describe('workbooks', () => {
  test.each([
    [45352, 14, '2024-03-01'],
    [45352.5, 'dd/mm/yyyy hh:mm', '01/03/2024 12:00'],
    [45352, '[$-40C]d mmmm yyyy', '1 mars 2024'],
    [42, '00000', '00042'],
    [0.256, 10, '25.60%'],
    [1234.5, '#,##0.00 "UM"', '1,234.50 UM'],
    [0.1 + 0.2, 0, '0.3'],
    [4006381333931, 0, '4006381333931'],
    [5, '0;0;0;0;0[', '5'],
  ])('%d in the format %s shows as %s', async (value, format, shown) => {
    expect(await lines([[[value, 0]]], { formats: [format] })).toEqual([shown]);
  });

  test('dates that count from 1904 show the same day', async () => {
    expect(await lines([[[43890, 0]]], { formats: [14], properties: '<workbookPr date1904="1"/>' })).toEqual([
      '2024-03-01',
    ]);
  });

  test('shared strings, booleans, errors, formulas and ISO dates are read, with or without references', async () => {
    const strings = '<si><r><t>Ri</t></r><r><t>ver_x0021_</t></r><rPh><t>guide</t></rPh></si>';
    const cells = [
      '<c t="s"><v>0</v></c>',
      '<c t="b"><v>1</v></c>',
      '<c t="e"><v>#N/A</v></c>',
      '<c><f>1+1</f><v>2</v></c>',
      '<c><f>A1</f></c>',
      '<c t="d" s="1"><v>2024-03-01T00:00:00Z</v></c>',
    ];
    expect((await lines([cells], { strings, formats: [14] }))[0]).toBe(
      '| River! | TRUE | #N/A | 2 | =A1 | 2024-03-01 |',
    );
  });

  test('a title stands above its table, and blank rows and columns within it are only spacing', async () => {
    const rows = [
      [],
      ['Rivers'],
      ['Name', null, 'Km'],
      ['Niger', null, 4180],
      [],
      ['Nile', null, 6650],
      [],
      ['Source: survey'],
    ];
    expect(await lines(rows)).toEqual([
      'Rivers',
      '| Name | Km |',
      RULE,
      '| Niger | 4180 |',
      '| Nile | 6650 |',
      'Source: survey',
    ]);
  });

  test('tables side by side come apart', async () => {
    const rows = [
      ['a', 'b'],
      [1, 2],
      [3, 4, null, 'c', 'd'],
      [null, null, null, 5, 6],
    ];
    expect(await lines(rows)).toEqual(['| a | b |', RULE, '| 1 | 2 |', '| 3 | 4 |', '| c | d |', RULE, '| 5 | 6 |']);
  });

  test('a cell in the last corner of a sheet costs no more than another, and an empty sheet is left out', async () => {
    const far =
      '<dimension ref="A1:XFD1048576"/><sheetData><row r="1"><c r="A1"><v>1</v></c></row><row r="1048576"><c r="XFD1048576"><v>2</v></c></row></sheetData>';
    expect(await markdownLines('xlsx', buildXlsx({ Empty: '', Far: far }))).toEqual(['## Far', '1', '2']);
  });

  test('a linked cell is a link', async () => {
    const entries = {
      'xl/worksheets/_rels/sheet1.xml.rels': relationships({ link: ['hyperlink', 'https://example.org'] }),
    };
    const sheet = `${sheetData([['Site']])}<hyperlinks><hyperlink ref="A1" r:id="link"/></hyperlinks>`;
    expect(await markdownLines('xlsx', buildXlsx({ Flows: sheet }, { entries }))).toEqual([
      '## Flows',
      '[Site](https://example.org)',
    ]);
  });

  test.each([
    ['xls', 'biff8'],
    ['xls', 'xlml'],
    ['xlsb', 'xlsb'],
    ['xlsm', 'xlsm'],
  ] as const)('a .%s file saved as %s shows its cells as the sheet does', async (extension, bookType) => {
    const rows = [
      ['نهر', { t: 'n', v: 42, z: '00000' }],
      [true, { t: 'n', v: 45352, z: 'dd/mm/yyyy' }],
    ];
    expect(await markdownLines(extension, buildWorkbook(bookType, rows))).toEqual([
      '## Flows',
      '| نهر | 00042 |',
      RULE,
      '| TRUE | 01/03/2024 |',
    ]);
  });

  test.each(['biff5', 'biff4'] as const)('a workbook as old as %s is read', async (bookType) => {
    expect(await markdownLines('xls', buildWorkbook(bookType, [['a', 1]]))).toContain('| a | 1 |');
  });

  test.each([
    ['xls', 'biff8'],
    ['xlsb', 'xlsb'],
  ] as const)('a .%s file shows its short dates, errors and links', async (extension, bookType) => {
    const link = { t: 's', v: 'Site', l: { Target: 'https://example.org/' } };
    const rows = [[{ t: 'n', v: 45352, z: 'm/d/yy' }, { t: 'e', v: 7 }, link]];
    expect(await markdownLines(extension, buildWorkbook(bookType, rows))).toContain(
      '| 2024-03-01 | #DIV/0! | [Site](https://example.org/) |',
    );
  });

  test('strings that run on over several records of an Excel 97 workbook stay whole', async () => {
    const rows = Array.from({ length: 40 }, (_, i) => [`${i}${(i % 2 ? 'نهر' : 'eau').repeat(300)}`, i / 4]);
    const shown = (await markdownLines('xls', buildWorkbook('biff8', rows))).filter((line) => line !== RULE);
    expect(shown.slice(1)).toEqual(rows.map((row) => `| ${row.join(' | ')} |`));
  });
});

describe('CSV', () => {
  const TABLE = ['| Nom | Prix |', RULE, '| Crème brûlée | 4,50 |', '| Thé à la menthe | 02,00 |'];
  const saved = (separator: string) =>
    `Nom${separator}Prix\r\nCrème brûlée${separator}"4,50"\r\nThé à la menthe${separator}"02,00"\r\n`;

  test.each([',', ';', '\t', '|'])('the separator %j is found, under a title too', async (separator) => {
    expect(await markdownLines('csv', saved(separator))).toEqual(TABLE);
    expect(await markdownLines('csv', `Carte\n\n${saved(separator)}`)).toEqual(['Carte', ...TABLE]);
  });

  test("decimal commas, and Excel's line that names the separator, do not mislead", async () => {
    expect(await markdownLines('csv', saved(';').replaceAll('"', ''))).toEqual(TABLE);
    expect(await markdownLines('csv', `sep=:\n${saved(':')}`)).toEqual(TABLE);
  });

  test.each(['utf-8', 'utf-16le', 'utf-16be'])('%s with a byte order mark reads the same', async (encoding) => {
    expect(await markdownLines('csv', iconv.encode(saved(';'), encoding, { addBOM: true }))).toEqual(TABLE);
  });

  test('a code fence around the table is no part of it', async () => {
    expect(await markdownLines('csv', `\`\`\`csv\n${saved(',')}\`\`\`\n`)).toEqual(TABLE);
  });

  test('a quote that is never closed is refused with its row', async () => {
    await expect(parse('csv', 'a,b\n"open,1\nc,2\n')).rejects.toThrow(/row 2 is never closed/);
    await expect(parse('csv', 'a,b\n"open,1\n"c",2\n')).rejects.toThrow(/row 2 is never closed/);
  });
});
