import { copyFile, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { type RunningService, startService } from '../../../src/cli/serve/start-service.ts';
import { loadSettings } from '../../../src/settings/settings.ts';
import { buildPdf } from '../../builders/pdf.ts';
import { createTestEnvironment, testLog } from '../../support/database.ts';
import { runCli, scratchFolder } from '../../support/run-cli.ts';
import { SAMPLE_PATH } from '../../support/source-file.ts';

const KEY = 'an-admin-key-for-the-ingest-test';
let service: RunningService;
let remove: () => Promise<void>;

beforeAll(async () => {
  const environment = await createTestEnvironment();
  remove = environment.remove;
  const settings = loadSettings({ ...environment.env, PORT: '0', FASCICLE_ADMIN_KEY: KEY, FASCICLE_MAX_FILE_MB: '1' });
  service = await startService(settings, testLog);
});

afterAll(async () => {
  await service.stop();
  await remove();
});

const ingest = (args: string[], key = KEY) =>
  runCli(['ingest', ...args], { env: { FASCICLE_URL: service.url, FASCICLE_KEY: key } });

const post = (path: string, body: string | Buffer) =>
  fetch(service.url + path, {
    method: 'POST',
    body,
    headers: { authorization: `Bearer ${KEY}`, 'content-type': 'application/json' },
  }).then((response) => response.json());

async function referenceOf(id: string) {
  const query = `{ reference(id: "${id}") { title language metadata fileName runs { nodes { state } } } }`;
  return (await post('/graphql', JSON.stringify({ query }))).data.reference;
}

async function folderOf(files: Record<string, string | Uint8Array>) {
  const folder = await scratchFolder();
  for (const [name, content] of Object.entries(files)) await writeFile(join(folder, name), content);
  return folder;
}

const twoChapters = (word: string) => `# ${word} one\n\nThe first.\n\n# ${word} two\n\nThe second.\n`;

test('a library loads past its bad books and copies, lists what waits, and loads nothing twice when run again', async () => {
  const folder = await folderOf({
    'broken.pdf': 'Not a PDF',
    'huge.md': 'word '.repeat(600_000),
    'note.md': 'A note with no headings.',
  });
  for (const name of ['water 1.pdf', 'water 2.pdf']) await copyFile(SAMPLE_PATH, join(folder, name));

  const first = await ingest([folder]);
  expect([first.code, first.stderr]).toEqual([7, '']);
  expect(first.stdout).toMatch(/^failed +broken.pdf: .*not a PDF/m);
  expect(first.stdout).toMatch(/^failed +huge.md: .*1 MB/m);
  expect(first.stdout).toMatch(/^loaded +water 1.pdf: 5 chapters$/m);
  expect(first.stdout).toMatch(/^skipped +water 2.pdf: the same file as water 1.pdf$/m);
  expect(first.stdout).toMatch(
    /5 books: 2 loaded, 1 skipped, 2 failed.\n1 chapter to review:\n +note.md\n.*no headings/,
  );

  const again = JSON.parse((await ingest([folder, '--json'])).stdout);
  expect(again.map(({ result }) => result)).toEqual(['failed', 'failed', 'skipped', 'skipped', 'skipped']);
  expect(again[2].toReview).toHaveLength(1);
  expect((await referenceOf(again[3].referenceId)).runs.nodes).toEqual([{ state: 'SUCCEEDED' }]);
});

test('titles, languages and metadata come from the manifest and the flags', async () => {
  const folder = await folderOf({
    'الماء & co.md': twoChapters('Water'),
    'books.csv': 'file;title;language;Grade\nالماء & co.md;كتاب الماء;Arabic;5\n',
  });
  const { code, stdout } = await ingest([
    folder,
    '--manifest',
    join(folder, 'books.csv'),
    '--meta',
    'country=MR',
    '--json',
  ]);
  expect(code).toBe(0);
  expect(await referenceOf(JSON.parse(stdout)[0].referenceId)).toMatchObject({
    title: 'كتاب الماء',
    fileName: 'الماء & co.md',
    language: 'ar',
    metadata: { grade: '5', country: 'MR' },
  });
});

test('a copy and a second run add what is new about a book, and say what differs', async () => {
  const book = twoChapters('Twin');
  const folder = await folderOf({ 'a.md': book, 'b.md': book, 'books.csv': 'file,grade,term\na.md,4,\nb.md,5,1\n' });
  const first = await ingest([folder, '--manifest', join(folder, 'books.csv')]);
  expect(first.stdout).toMatch(
    /b.md: the same file as a.md\n +added metadata.term\n +metadata.grade stays "4", not "5"\n/,
  );
  expect(first.stdout).toContain('The stored details of 1 book differ');

  const [again] = JSON.parse((await ingest([folder, '--meta', 'country=MR', '--meta', 'term=2', '--json'])).stdout);
  expect(again).toMatchObject({ result: 'skipped', differences: [{ field: 'metadata.term', stored: '1', sent: '2' }] });
  expect((await referenceOf(again.referenceId)).metadata).toEqual({ grade: '4', term: '1', country: 'MR' });
});

test('a book that an interrupted attempt uploaded and never split is taken on from there', async () => {
  const folder = await folderOf({ 'rivers.md': twoChapters('Rivers') });
  const { id } = await post('/references?filename=rivers.md', await readFile(join(folder, 'rivers.md')));
  expect(JSON.parse((await ingest([folder, '--json'])).stdout)).toMatchObject([
    { result: 'loaded', referenceId: id, totalChapters: 2 },
  ]);
});

test('a locked book fails alone, and loads on a run that has its password', async () => {
  const folder = await folderOf({ 'locked.pdf': await buildPdf({ pages: [{ texts: ['Answers'] }], password: 'clé' }) });
  expect((await ingest([folder])).stdout).toMatch(/^failed +locked.pdf: .*password/m);
  const { stdout } = await ingest([folder, '--password', 'clé', '--hold', 'all']);
  expect(stdout).toMatch(/^loaded +locked.pdf[\s\S]+1 chapter to review/m);
});

test('a wrong key stops the command before any book is sent', async () => {
  const folder = await folderOf({ 'wind.md': twoChapters('Wind') });
  expect(await ingest([folder], 'wrong')).toEqual({
    code: 6,
    stdout: '',
    stderr: expect.stringMatching(/^fascicle: .*key.*\n$/),
  });
});
