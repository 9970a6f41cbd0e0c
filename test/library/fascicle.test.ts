import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';
import { FascicleError, parse, split } from '../../src/library/fascicle.ts';
import { runCli } from '../support/run-cli.ts';

const BOOK = 'samples/textbook.pdf';
const book = readFileSync(BOOK);

const printed = async (command: string, ...flags: string[]) =>
  JSON.parse((await runCli([command, BOOK, '--json', ...flags])).stdout);

it('split gives what the command prints', async () => {
  const result = await split(book);
  expect(result.totalChapters).toBe(5);
  expect(result).toEqual(await printed('split', '--explain'));
});

it('parse gives the blocks that the command prints, and the Markdown', async () => {
  const { markdown, ...result } = await parse(new Uint8Array(book).buffer);
  expect(markdown).toContain('Where Puddles Go');
  expect(result).toEqual(await printed('parse'));
  expect(await parse(book, { blocks: false })).toMatchObject({ markdown, blocks: [] });
});

it("split takes a splitter's options, reports progress, and makes each chapter's content on request", async () => {
  const stages = new Set();
  const { chapters } = await split(book, {
    depth: 'UNIT',
    content: true,
    onProgress: ({ stage }) => stages.add(stage),
  });
  const unit = chapters.find(({ title }) => title === 'Water on the Move');
  expect(unit).toMatchObject({ pageStart: 3, pageEnd: 9, markdown: expect.stringContaining('Rivers and Wells') });
  expect(unit.chunks.length).toBeGreaterThan(2);
  expect(unit.markdown).toContain(`](${unit.assets[0].name})`);
  expect((await parse(unit.pdf)).markdown).toContain('Clouds and Rain');
  expect(stages).toContain('reading');
});

it('calls made at once on files of one name each get their own answer', async () => {
  const name = 'same.pdf';
  const [first, second] = await Promise.all([book, readFileSync('samples/packet.pdf')].map((b) => parse(b, { name })));
  expect(first.markdown).toContain('Where Puddles Go');
  expect(second.markdown).toContain('PO-2027-0041');
});

it('a name picks the format and a charset the encoding', async () => {
  const { blocks } = await parse(Buffer.from('élève;note\nAïcha;17\n', 'latin1'), { name: 'a.csv', charset: 'latin1' });
  expect(JSON.stringify(blocks.find(({ type }) => type === 'table'))).toContain('Aïcha');
});

it.each([
  ['a path in place of bytes', () => parse(BOOK), 'BAD_USER_INPUT', /bytes/],
  [
    'a wrong option',
    () => split(book, { expectedChapterCount: 0 }),
    'BAD_USER_INPUT',
    /^expectedChapterCount must be a whole number from 1 to 2,000/,
  ],
  ['an option of the wrong type', () => parse(book, { name: 5 }), 'BAD_USER_INPUT', /^name must be text/],
  ['a controller for a signal', () => split(book, { signal: new AbortController() }), 'BAD_USER_INPUT', /^signal must/],
  ['a misspelt option', () => split(book, { langauge: 'fr' }), 'BAD_USER_INPUT', /langauge/],
  ['a file that is no book', () => split(Buffer.from('a,b'), { name: 'a.csv' }), 'UNSUPPORTED_FORMAT', /no chapters/],
  ['a damaged file', () => split(book.subarray(0, 200)), 'UNREADABLE_FILE', /PDF/],
])('%s rejects with a code and a cause', async (_, call, code, cause) => {
  const error = await call().catch((thrown) => thrown);
  expect(error).toBeInstanceOf(FascicleError);
  expect(error).toMatchObject({ code, message: expect.stringMatching(cause) });
});

it("a signal stops the work with the signal's reason", async () => {
  const stop = new AbortController();
  const reason = new Error('Enough.');
  await expect(split(book, { signal: stop.signal, onProgress: () => stop.abort(reason) })).rejects.toBe(reason);
});

it("a program keeps V8's flags, and is held open by nothing once its calls are done", async () => {
  const program = `
    import { readFileSync } from 'node:fs';
    import { cachedDataVersionTag } from 'node:v8';
    const flags = cachedDataVersionTag();
    const { parse, split } = await import('fascicle');
    const book = readFileSync('${BOOK}');
    const { totalChapters } = await split(book, { content: true });
    await parse(book);
    await parse(book.subarray(0, 200)).catch(() => {});
    console.log(totalChapters, cachedDataVersionTag() === flags);
    // This fires only if something else keeps the process alive, as an idle thread's timer would.
    setTimeout(() => console.log(process.getActiveResourcesInfo()), 20_000).unref();`;
  const output = await promisify(execFile)(process.execPath, ['--input-type=module', '--eval', program]);
  expect(output).toEqual({ stdout: '5 true\n', stderr: '' });
});

it('parse leaves out what is hidden, unless it is asked for', async () => {
  const page = Buffer.from('<p hidden>Secret</p>');
  expect(await parse(page, { name: 'a.html' })).toMatchObject({ markdown: '', hiddenLeftOut: ['text'] });
  expect(await parse(page, { name: 'a.html', includeHidden: true })).toMatchObject({ markdown: 'Secret\n' });
});
