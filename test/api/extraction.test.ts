import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import {
  type ColumnInput,
  PreviewExtractionDocument,
  type PreviewExtractionMutationVariables,
} from '../../src/api/generated/operations.ts';
import { columnsSchema } from '../../src/extraction/column.ts';
import { totalUsage } from '../../src/store/usage.ts';
import { formPdf, INVOICE } from '../builders/form.ts';
import { scanOf } from '../builders/scan.ts';
import { type ModelServer, startModelServer, TOKENS_PER_ANSWER } from '../support/model-server.ts';
import { startTestService, type TestService } from '../support/service.ts';

const KEY = 'sk-test-51c9';
const FIELDS: ColumnInput[] = [
  { name: 'number', type: 'TEXT' },
  { name: 'date', type: 'DATE' },
  { name: 'total', type: 'MONEY' },
];
const ITEMS: ColumnInput[] = [
  { name: 'item', type: 'TEXT' },
  { name: 'amount', type: 'MONEY' },
];
const VALUES = { number: '000417', date: '2025-03-14', total: '120.00' };

let server: ModelServer;
let service: TestService;
let invoice: Uint8Array;

beforeAll(async () => {
  server = await startModelServer();
  service = await startTestService({
    FASCICLE_MODEL_URL: server.url,
    FASCICLE_MODEL_NAME: 'test',
    FASCICLE_MODEL_KEY: KEY,
  });
  invoice = await formPdf(INVOICE);
});
afterAll(() => Promise.all([service.stop(), server.stop()]));

const fileOf = (bytes: Uint8Array | string, name = 'invoice.pdf') => new File([bytes as BlobPart], name);
const preview = (variables: Partial<PreviewExtractionMutationVariables> = {}, client = service.operator) =>
  client.call(PreviewExtractionDocument, { file: fileOf(invoice), columns: FIELDS, ...variables });

describe('previewExtraction', () => {
  it('gives values with their places, and asks no model', async () => {
    const { rows } = await preview();
    expect(rows).toMatchObject([{ values: VALUES, needsReview: false }]);
    expect(rows[0].sources[2]).toMatchObject({
      column: 'total',
      text: '£120.00',
      page: 1,
      box: { right: expect.closeTo(540, -1) },
    });
    expect(server.asked).toEqual([]);
  });

  it('reads the line items of a scan', async () => {
    const { rows } = await preview({
      file: fileOf(await scanOf(invoice, { dpi: 300 })),
      columns: ITEMS,
      rowPer: 'LINE_ITEM',
    });
    expect(rows.map(({ values }) => values)).toEqual([
      { item: 'Oak shelf', amount: '80.00' },
      { item: 'Brass bracket', amount: '20.00' },
    ]);
  });

  it('refuses bad columns and other formats, with the cause', async () => {
    await expect(preview({ columns: [FIELDS[0], FIELDS[0]] })).rejects.toThrow('share a name');
    await expect(
      preview({ columns: Array.from({ length: 101 }, (_, i) => ({ name: `c${i}`, type: 'TEXT' })) }),
    ).rejects.toThrow('columns has 101 items, and the limit is 100. Give fewer.');
    await expect(preview({ columns: [{ name: 'x', type: 'TEXT', pattern: '(' }] })).rejects.toMatchObject({
      code: 'BAD_USER_INPUT',
    });
    await expect(preview({ file: fileOf('# Notes', 'notes.md') })).rejects.toMatchObject({
      code: 'UNSUPPORTED_FORMAT',
    });
    await expect(preview({ file: fileOf('%PDF-1.7 cut short') })).rejects.toMatchObject({ code: 'UNREADABLE_FILE' });
  });
});

it('extracts from the part of a page that a span covers', async () => {
  const bytes = await formPdf(['Cover'], ['Invoice no: 1', 200, 'Invoice no: 2']);
  const span = { kind: 'pages', pageStart: 2, pageEnd: 2, yStart: 200, yEnd: null } as const;
  const tables = [{ rowPer: 'DOCUMENT', columns: columnsSchema.parse([FIELDS[0]]) } as const];
  const {
    tables: [{ rows }],
  } = await service.services.engine.extract({ id: 'two', name: null, bytes }, { spans: [span], tables });
  expect(rows[0].values.number).toMatchObject({ value: '2', page: 2, flags: [] });
});

describe('previewExtraction with the model', () => {
  const answerWith = (...rows: object[]) =>
    server.replies({ answer: { rows: rows.map((values) => ({ page: 1, values })) } });

  it("gives the page's own text and box for each answer, and meters the tokens", async () => {
    const client = await service.newProject();
    answerWith({ number: '000417', date: '2025-03-14', total: '120' });
    expect(await preview({ useModel: true }, client)).toEqual(await preview());
    expect(await totalUsage(service.services.db, client.projectId)).toMatchObject({
      modelTokens: TOKENS_PER_ANSWER,
      pagesRead: 1,
    });
  });

  it('drops and flags values that the pages do not print', async () => {
    answerWith({ number: '417', date: '14 May 2025', total: '12' });
    const [row] = (await preview({ useModel: true })).rows;
    expect(row).toMatchObject({ values: { number: null, date: null, total: null }, needsReview: true });
    expect(row.flags[0]).toBe('number: The model gave "417", which the pages do not print.');
  });

  it.each([
    [
      'are right',
      [
        ['Oak shelf', '80.00'],
        ['Brass bracket', '20.00'],
      ],
      /^$/,
    ],
    ['lack one', [['Oak shelf', '80.00']], /add up to 80/],
    [
      'repeat one',
      [
        ['Brass bracket', '20.00'],
        ['Oak shelf', '80.00'],
        ['Oak shelf', '80.00'],
      ],
      /no line of its own/,
    ],
    [
      'swap their amounts',
      [
        ['Oak shelf', '20.00'],
        ['Brass bracket', '80.00'],
      ],
      /another item/,
    ],
  ])('checks line items that %s', async (_, items, flag) => {
    answerWith(...items.map(([item, amount]) => ({ item, amount })));
    const { rows } = await preview({ useModel: true, columns: ITEMS, rowPer: 'LINE_ITEM' });
    expect(rows.flatMap(({ flags }) => flags).join()).toMatch(flag);
  });

  it('sends a malformed answer to review', async () => {
    server.replies({ content: 'I cannot help with that.' });
    expect((await preview({ useModel: true })).rows).toMatchObject([{ needsReview: true }]);
  });

  it('says why the endpoint failed, and logs no key', async () => {
    server.replies({ status: 500, headers: { 'retry-after': '0' }, body: KEY });
    await expect(preview({ useModel: true })).rejects.toThrow('keeps answering 500');
    expect(service.logged.join()).not.toContain(KEY);
  });
});
