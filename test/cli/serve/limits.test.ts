import { afterAll, beforeAll, expect, test } from 'vitest';
import * as api from '../../../src/api/generated/operations.ts';
import { buildZip } from '../../builders/archive.ts';
import { endlessPdf, longPdf, swellingPdf } from '../../builders/hostile-pdf.ts';
import { buildDocx, buildXlsx, paragraph, sheetData } from '../../builders/office.ts';
import { buildOpenDocument, odfCell, odfRow, odfTable } from '../../builders/open-document.ts';
import { operatorAt } from '../../support/batch.ts';
import type { TestClient } from '../../support/client.ts';
import { createTestEnvironment } from '../../support/database.ts';
import { chapterBook, fileOf } from '../../support/library.ts';
import { startNode } from '../../support/node-process.ts';

// The limits are the ones that ship. The kernel ends the node at 3 GB of memory or two minutes of CPU time for the
// whole file, which is less than one task's time limit: a refusal that came only from that limit would fail here.
const CAPPED = ['sh', '-c', 'ulimit -d 3000000; ulimit -t 120; exec "$@"', 'sh'];

let admin: TestClient;
const undo = [];
beforeAll(async () => {
  const { env, remove } = await createTestEnvironment();
  undo.push(remove);
  admin = operatorAt((await startNode(env, { under: CAPPED, atEnd: (kill) => undo.unshift(kill) })).url);
});
afterAll(async () => {
  for (const step of undo) await step();
});

const parse = (bytes, name) => admin.call(api.ParseDocumentDocument, { input: { file: fileOf(bytes, name) } });
const preview = (bytes) => admin.call(api.PreviewSplitDocument, { input: { file: fileOf(bytes, 'book.pdf') } });
const nested = (levels: number, inside: string) => `${'['.repeat(levels)}${inside}${']'.repeat(levels)}`;
const refusal = (cause: string, code = 'LIMIT_EXCEEDED') => ({ code, message: expect.stringContaining(cause) });

async function serveAnother() {
  expect(await preview(await chapterBook())).toMatchObject({ status: 'SUCCESS' });
  expect((await admin.request('/readyz')).status).toBe(200);
}

function declaringSize(size: number) {
  const bytes = Buffer.from(buildDocx(paragraph('Small')));
  bytes.writeUInt32LE(size, bytes.lastIndexOf('word/document.xml') - 22);
  return bytes;
}

const manyEntries = () => buildZip(Object.fromEntries(Array.from({ length: 50_001 }, (_, n) => [`word/${n}`, ''])));
const filledSheet = () =>
  buildOpenDocument(
    'spreadsheet',
    odfTable(odfRow(odfCell('x', 'table:number-columns-repeated="16000"'), 'table:number-rows-repeated="1000000"')),
  );
const repeatedString = (cells: number) =>
  buildXlsx(
    { Flows: sheetData(Array(cells).fill(['<c t="s"><v>0</v></c>'])) },
    { strings: `<si><t>${'a'.repeat(100_000)}</t></si>` },
  );

test.each([
  ['100 MB', () => admin.upload(fileOf(new Uint8Array(101 * 2 ** 20), 'book.pdf'))],
  ['the limit is 10000', async () => admin.upload(fileOf(await longPdf(10_001), 'book.pdf'))],
  ['500,000,000 bytes', () => parse(declaringSize(600_000_000), 'a.docx')],
  ['50,000 files', () => parse(manyEntries(), 'a.docx')],
  ['100,000,000 pixels', () => parse(Buffer.from('GIF89a\xff\xff\xff\xff\0\0\0;', 'latin1'), 'a.gif')],
  ['256 levels of nesting', () => parse('<div>'.repeat(1_000_000), 'a.html')],
  ['2,000,000 table cells', () => parse(filledSheet(), 'a.ods')],
  ['200,000,000 characters', () => parse(repeatedString(3000), 'a.xlsx')],
  ['500,000,000 characters', () => parse(repeatedString(1700), 'a.xlsx')],
  ['1024 MB of memory', async () => preview(await swellingPdf(2000))],
  ['4 MB', () => admin.call('{ __typename }', { padding: 'x'.repeat(5 * 2 ** 20) })],
  ['100 levels of brackets', () => admin.call(`{ node(id: ${nested(9000, '')}) { id } }`)],
  [
    '500,000 values',
    () => admin.call('{ references(first: 1000) { nodes { latestRun { chapters(first: 1000) { nodes { id } } } } } }'),
  ],
])('input past a limit is told "%s", and another request is served', async (cause, send) => {
  await Promise.all([expect(send()).rejects.toMatchObject(refusal(cause)), serveAnother()]);
});

test('a page that never ends is stopped at its time limit, and other files are served meanwhile', async () => {
  const stuck = preview(await endlessPdf()).catch((error) => error);
  expect(await Promise.race([stuck, serveAnother().then(serveAnother)])).toBeUndefined();
  expect(await stuck).toMatchObject(refusal('took longer than the limit of 30 seconds'));
  await serveAnother();
});

test('a pattern that is too large is refused, and one that would backtrack for ever is quick', async () => {
  const file = await chapterBook();
  const extract = (pattern: string) =>
    admin.call(api.PreviewExtractionDocument, {
      file,
      columns: [{ name: 'place', type: 'TEXT', labels: ['The pupils'], pattern }],
    });
  await expect(extract('a'.repeat(301))).rejects.toMatchObject(refusal('300', 'BAD_USER_INPUT'));
  await expect(extract('(a{30}b{30}){30}')).rejects.toMatchObject(refusal('repeats too much', 'BAD_USER_INPUT'));
  await expect(extract('^([a-z ]+)+[0-9]$')).resolves.toBeDefined();
});

test('metadata that is nested past any use is refused, by either way in', async () => {
  const file = await chapterBook();
  const metadata = (levels: number) => `{"a":${nested(levels, '1')}}`;
  const { id } = await admin.upload(file);
  const query = JSON.stringify(String(api.UpdateReferenceDocument));
  const filtered = JSON.stringify(String(api.ReferencesDocument));
  for (const levels of [7000, 90_000]) {
    for (const body of [
      `{"query":${query},"variables":{"input":{"id":"${id}","metadata":${metadata(levels)}}}}`,
      `{"query":${filtered},"variables":{"filter":{"metadata":${metadata(levels)}}}}`,
    ]) {
      const headers = { 'content-type': 'application/json' };
      const { errors } = await (await admin.request('/graphql', { method: 'POST', headers, body })).json();
      expect(errors).toMatchObject([
        { message: expect.stringContaining('levels'), extensions: { code: 'BAD_USER_INPUT' } },
      ]);
    }
  }
  const response = await admin.request(`/references?metadata=${metadata(7000)}`, { method: 'POST', body: file });
  expect(await response.json()).toMatchObject({ status: 400, detail: expect.stringContaining('levels') });
});
