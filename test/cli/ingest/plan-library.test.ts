import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { planLibrary } from '../../../src/cli/ingest/plan-library.ts';
import { scratchFolder } from '../../support/run-cli.ts';

async function plan(files: string[], manifest?: string | Uint8Array, flags = {}) {
  const folder = await scratchFolder();
  for (const file of files) {
    await mkdir(dirname(join(folder, file)), { recursive: true });
    await writeFile(join(folder, file), '');
  }
  if (manifest === undefined) return planLibrary(folder, flags);
  await writeFile(join(folder, 'books.csv'), manifest);
  return planLibrary(folder, { manifest: join(folder, 'books.csv'), ...flags });
}

const FILES = ['maths/géométrie.pdf', 'rivers.epub'];
const CLEAN = 'file,title,language,grade\nmaths/géométrie.pdf,"Géométrie, tome 1",fr,05\nrivers.epub,Rivers,en,4\n';
const BOOKS = [
  { file: 'maths/géométrie.pdf', title: 'Géométrie, tome 1', language: 'fr', metadata: { grade: '05' } },
  { file: 'rivers.epub', title: 'Rivers', language: 'en', metadata: { grade: '4' } },
];

test('books are found in every subfolder, in natural order, and nothing else is', async () => {
  const files = ['10.PDF', '9.pdf', 'a.pdf/b.docx', 'README.md', 'marks.xlsx', '~$b.docx', '.git/x.md', '._9.pdf'];
  expect((await plan(files)).map(({ file }) => file)).toEqual(['9.pdf', '10.PDF', 'a.pdf/b.docx']);
});

test('a manifest in a Windows code page is read once its charset is named', async () => {
  const manifest = Buffer.from(CLEAN, 'latin1');
  expect(await plan(FILES, manifest, { charset: 'windows-1252' })).toEqual(BOOKS);
});

test.each([
  ['as plain CSV', CLEAN],
  [
    'by Excel as UTF-16 text',
    Buffer.from(`\ufeff${CLEAN.replace(/,(?! )/g, '\t').replaceAll('\n', '\r\n')}`, 'utf16le'),
  ],
  [
    'by a French Excel, with a title, blank rows and Windows paths',
    Buffer.from(
      "\ufeffBibliothèque de l'école;;;\r\n;;;\r\nFichier;Titre;Langue;Grade\r\nC:\\Livres\\Maths\\Géométrie.pdf;Géométrie, tome 1;Français;05\r\n;;;\r\nrivers.epub;Rivers;anglais;4\r\n",
    ),
  ],
  [
    'with bare names, as a Mac spells them',
    CLEAN.replace('maths/géométrie.pdf', 'géométrie'.normalize('NFD')).replace(',en,', ', EN ,'),
  ],
])('a manifest saved %s says the same', async (_, manifest) => {
  expect(await plan(FILES, manifest)).toEqual(BOOKS);
});

test("a manifest's row counts over the flags, which fill its gaps", async () => {
  const flags = { language: 'ar', meta: ['Grade=1', 'country=MR'] };
  expect(await plan(FILES, CLEAN.replace(',en,4', ',,'), flags)).toMatchObject([
    { language: 'fr', metadata: { grade: '05', country: 'MR' } },
    { language: 'ar', metadata: { grade: '1', country: 'MR' } },
  ]);
});

test.each([
  ['no file column', 'name,grade\nrivers.epub,4', /must be "file"/],
  ['a misspelt name', CLEAN.replace('rivers.epub', 'rivres.epub'), /lacks: rivres.epub.\n.*no row for: rivers.epub/],
  ['an unknown language', CLEAN.replace(',en,', ',Elvish,'), /rivers.epub, "Elvish" is no language/],
  ['a comma that is not quoted', CLEAN.replaceAll('"', ''), /géométrie.pdf, "05" is in a column without a name/],
  ['two rows that differ', `${CLEAN}rivers.epub,Lakes,en,4`, /two rows for rivers.epub/],
  ['an old encoding', Buffer.from(CLEAN, 'latin1'), /Line 2 is not in UTF-8/],
  ['a column twice', 'file,Grade,grade\nrivers.epub,4,5', /Two columns are named "grade"/],
])('a manifest with %s is refused, with the cause', async (_, manifest, message) => {
  await expect(plan(FILES, manifest)).rejects.toThrow(message);
});

test('a bare name that two books share is refused', async () => {
  await expect(plan(['3/maths.pdf', '4/maths.pdf'], 'file,grade\nmaths.pdf,3')).rejects.toThrow(
    /3\/maths.pdf or 4\/maths.pdf/,
  );
});
