import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { buildPdf } from '../../builders/pdf.ts';
import { viewOf } from '../../support/pdfjs.ts';
import { runCli, scratchFolder } from '../../support/run-cli.ts';
import { SAMPLE_PATH } from '../../support/source-file.ts';

async function fileOf(name: string, content: string | Uint8Array) {
  const path = join(await scratchFolder(), name);
  await writeFile(path, content);
  return path;
}

test('the sample book prints as a tree, and nothing else reaches a pipe', async () => {
  const { code, stdout, stderr } = await runCli(['split', SAMPLE_PATH]);
  expect([code, stderr]).toEqual([0, '']);
  expect(stdout).toContain('5 chapters, from the printed contents');
  expect(stdout).toMatch(/^3 +1 +1\.00 +Unit 1: Water on the Move$/m);
  expect(stdout).toMatch(/^8–9 +6–7 +1\.00 +└─ Lesson 3: Rivers and Wells$/m);
  expect(stdout).not.toContain('\u001b');
});

test('--explain adds the reasons and the candidates', async () => {
  const { stdout } = await runCli(['split', SAMPLE_PATH, '--explain']);
  expect(stdout).toMatch(/Rivers and Wells\n +\(.+\)/);
  expect(stdout).toMatch(/taken +page 8: .*\n +\+ \w/);
});

test("--out writes each chapter's PDF, Markdown and figures, and --json names them", async () => {
  const folder = join(await scratchFolder(), 'new', 'chapters');
  const result = JSON.parse((await runCli(['split', SAMPLE_PATH, '--json', '--out', folder])).stdout);
  expect(result).toMatchObject({ status: 'SUCCESS', totalChapters: 5, pageCount: 15 });
  const lesson = result.chapters.find(({ title }) => title === 'Clouds and Rain');
  expect(lesson).toMatchObject({ pageStart: 6, pageEnd: 7, number: '2', unitTitle: 'Water on the Move' });

  const read = (extension: string) =>
    readFile(
      join(
        folder,
        lesson.files.find((name) => name.endsWith(extension)),
      ),
    );
  expect(await viewOf(await read('-clouds-and-rain.pdf'))).toMatchObject({
    title: 'Clouds and Rain',
    labels: ['4', '5'],
  });
  const [, figure] = /!\[Figure 1.*\]\((.+)\)/.exec(String(await read('.md')));
  expect((await read(figure)).length).toBeGreaterThan(1000);
});

test("a title cannot choose its file's place or drive the terminal", async () => {
  const path = await fileOf(
    'book.html',
    `<h1>../../up: "و/الماء"</h1><p>One</p><h1>${'long '.repeat(90)}&#27;[2J</h1><p>Two</p>`,
  );
  const folder = await scratchFolder();
  const { stdout } = await runCli(['split', path, '--out', folder]);
  expect(await readdir(folder)).toEqual(['01-up-و-الماء.md', expect.stringMatching(/^02-[long-]{50,60}\.md$/)]);
  expect(stdout).not.toContain('\u001b');
});

test('the splitting options reach the splitter and the text', async () => {
  const path = await fileOf(
    'book.md',
    '# Voyage 1 Coast\n# Stop 1 Port\n\nACME Press\n\nBoats.\n# Stop 2 Dunes\n\nSand.',
  );
  const folder = await scratchFolder();
  const flags = [
    '--unit-marker',
    'Voyage',
    '--chapter-marker',
    'Stop',
    '--noise',
    'ACME Press',
    '--language',
    'fr',
    '--chapters',
    '3',
  ];
  const { stdout } = await runCli(['split', path, ...flags, '--out', folder]);
  expect(stdout).toContain('fr · SUCCESS · 2 to review');
  expect(stdout).toMatch(/1\.00 ! +├─ Chapter 1: Port/);
  expect(stdout).toContain('3 chapters were expected');
  expect(await readFile(join(folder, '02-port.md'), 'utf8')).not.toContain('ACME');
});

test('a locked book takes its password from a flag or the environment', async () => {
  const path = await fileOf('locked.pdf', await buildPdf({ pages: [{ texts: ['Answers'] }], password: 'sesame' }));
  expect(await runCli(['split', path])).toMatchObject({ code: 4, stderr: expect.stringContaining('locked') });
  expect(await runCli(['split', path, '--password', 'sesame'])).toMatchObject({ code: 0 });
  expect(await runCli(['split', path], { env: { FASCICLE_PASSWORD: 'sesame' } })).toMatchObject({ code: 0 });
});

test.each([
  ['a missing file', async () => ['nowhere.pdf'], 2, /^fascicle: Cannot read nowhere.pdf: there is no such file.\n$/],
  [
    'a bad count',
    async () => [SAMPLE_PATH, '--chapters', 'many'],
    2,
    /^fascicle: --chapters must be a whole number from 1/,
  ],
  ['a file for a folder', async () => [SAMPLE_PATH, '--out', SAMPLE_PATH], 2, /^fascicle: --out must be a folder/],
  ['an unknown option', async () => [SAMPLE_PATH, '--jsno'], 2, /Did you mean --json/],
  [
    'a file that is no book',
    async () => [await fileOf('letter.pdf', 'Dear colleague')],
    3,
    /^fascicle: .*not a PDF.*\n$/,
  ],
])('%s gets its exit code and a message without a stack', async (_, args, code, message) => {
  expect(await runCli(['split', ...(await args())])).toEqual({
    code,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});
