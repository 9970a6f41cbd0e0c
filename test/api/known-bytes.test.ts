import { afterAll, beforeAll, expect, test } from 'vitest';
import { UpdateReferenceDocument } from '../../src/api/generated/operations.ts';
import { markdownBook } from '../support/library.ts';
import { startTestService, type TestService } from '../support/service.ts';

let service: TestService;
beforeAll(async () => {
  service = await startTestService();
});
afterAll(() => service.stop());

const file = markdownBook({ Rivers: 'The rivers carry the silt to the sea.', Hills: 'The hills are green in spring.' });
const UPLOAD = `mutation ($input: UploadReferenceInput!) { uploadReference(input: $input) {
  id title language metadata duplicate added differences { field stored sent } history { totalCount }
} }`;
const upload = (client, details: object) => client.call(UPLOAD, { input: { file, ...details } });

test('known bytes add what is new and say what differs, and search finds the book by what was added', async () => {
  const admin = await service.newProject();
  await admin.ingest(file, { reviewPolicy: 'HOLD_NONE' }, { title: 'Land', metadata: { grade: 4, tags: ['a'] } });
  const search = 'query ($filter: SearchFilter) { search(query: "silt", filter: $filter) { nodes { text } } }';
  const hits = async () => (await admin.call(search, { filter: { metadata: { term: 2 } } })).nodes;
  expect(await hits()).toHaveLength(0);

  const details = { title: 'Earth', language: 'en-GB', metadata: { grade: 5, tags: ['a'], term: 2, note: 'a\0b' } };
  const differences = [
    { field: 'title', stored: '"Land"', sent: '"Earth"' },
    { field: 'metadata.grade', stored: '4', sent: '5' },
  ];
  expect(await upload(admin, details)).toMatchObject({
    duplicate: true,
    title: 'Land',
    language: 'en-GB',
    metadata: { grade: 4, tags: ['a'], term: 2 },
    added: ['language', 'metadata.term', 'metadata.note'],
    differences,
  });
  expect(await hits()).toHaveLength(1);
  expect(await upload(admin, details)).toMatchObject({ added: [], differences, history: { totalCount: 1 } });
});

test('uploads of the same bytes at once each leave their metadata', async () => {
  const admin = await service.newProject();
  await Promise.all(['a', 'b', 'c'].map((key) => upload(admin, { metadata: { [key]: 1 } })));
  expect((await upload(admin, {})).metadata).toEqual({ a: 1, b: 1, c: 1 });
});

test('what a person removed does not come back, and the plain route says so too', async () => {
  const admin = await service.newProject();
  const { id } = await upload(admin, { language: 'fr', metadata: { grade: 4 } });
  await admin.call(UpdateReferenceDocument, { input: { id, language: null, metadata: {} } });
  const query = new URLSearchParams({ language: 'fr', metadata: '{"grade":4,"term":2}' });
  expect(await (await admin.request(`/references?${query}`, { method: 'POST', body: file })).json()).toMatchObject({
    added: ['metadata.term'],
    differences: [
      { field: 'language', stored: null, sent: 'fr' },
      { field: 'metadata.grade', stored: null, sent: 4 },
    ],
  });
  expect(await upload(admin, {})).toEqual(expect.objectContaining({ language: null, metadata: { term: 2 } }));
});

test('metadata cannot grow past its limit by additions', async () => {
  const admin = await service.newProject();
  const long = 'x'.repeat(10_000);
  await upload(admin, { metadata: { a: long } });
  await expect(upload(admin, { metadata: { b: long } })).rejects.toThrow('16,384');
  expect(Object.keys((await upload(admin, {})).metadata)).toEqual(['a']);
});
