import officeCrypto from 'officecrypto-tool';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { FascicleError } from '../../src/document/fascicle-error.ts';
import { createEngine } from '../../src/engine/create-engine.ts';
import type { BookAnalysis, Progress } from '../../src/engine/engine.ts';
import { encodePng } from '../../src/pdf/figures/png.ts';
import { buildEpub } from '../builders/epub.ts';
import { buildDocx, paragraph, run, styled } from '../builders/office.ts';
import { buildPdf } from '../builders/pdf.ts';
import { scanOf } from '../builders/scan.ts';
import { viewOf } from '../support/pdfjs.ts';
import { sampleBook, sourceFile } from '../support/source-file.ts';

const engine = createEngine({ threads: 2 });
afterAll(() => engine.close());

const NO_READING = new Uint8Array();
const requestFor = (chapter, language = 'en') => ({ subheadings: [], ...chapter, language, noisePhrases: [] });
const pagesRequest = (pageStart: number, pageEnd: number) =>
  requestFor({ title: 'Pages', span: { kind: 'pages', pageStart, pageEnd, yStart: null, yEnd: null } });

describe('a PDF book', () => {
  const book = sampleBook();
  const progress: Progress[] = [];
  let analysis: BookAnalysis;
  beforeAll(async () => {
    analysis = await engine.analyseBook(book, {}, { onProgress: (step) => progress.push(step) });
  });

  test('is inspected for its pages and title', async () => {
    expect(await engine.inspect(book)).toEqual({
      contentType: 'application/pdf',
      pageCount: 15,
      title: 'Water and Weather',
      unlocked: null,
    });
  });

  test('is split with each page read once, and with progress', () => {
    expect(analysis.split.chapters.filter(({ type }) => type === 'LESSON')).toHaveLength(5);
    expect(analysis.usage).toEqual({ pagesRead: 15, pagesOcred: 0 });
    expect(progress.at(-1)).toEqual({ stage: 'reading', done: 15, total: 15 });
  });

  test('is analysed again from its reading, with the same result and no page read', async () => {
    const again = await engine.analyseBook(book, {}, { reading: analysis.reading });
    expect(again.split).toEqual(analysis.split);
    expect(again.usage.pagesRead).toBe(0);
  });

  test("gives a chapter's PDF, Markdown and chunks from its reading", async () => {
    const lesson = analysis.split.chapters.find(({ title }) => title === 'Rivers and Wells');
    const { pdf, markdown, chunks, usage } = await engine.renderChapter(book, analysis.reading, requestFor(lesson));
    expect(await viewOf(pdf)).toMatchObject({ title: 'Rivers and Wells', labels: ['6', '7'] });
    expect(markdown).toContain('with the water that you poured in');
    expect(markdown).not.toContain('Science for Year 5');
    expect(chunks[0]).toMatchObject({ pageStart: 8, printedPageStart: '6' });
    expect(usage.pagesRead).toBe(0);
  });

  test('gives a chapter without a reading, by reading its pages alone', async () => {
    const { markdown, usage } = await engine.renderChapter(book, NO_READING, pagesRequest(4, 5));
    expect(markdown).toContain('Where Puddles Go');
    expect(usage.pagesRead).toBe(2);
  });

  test('has no chapter past its end', async () => {
    await expect(engine.renderChapter(book, analysis.reading, pagesRequest(15, 16))).rejects.toMatchObject({
      code: 'BAD_USER_INPUT',
    });
  });

  test('is split into fixed ranges that cover every page', async () => {
    const { split } = await engine.splitFixed(book, { pagesPerPart: 7 }, { reading: analysis.reading });
    expect(split).toMatchObject({ status: 'SUCCESS', language: 'en' });
    expect(split.chapters.map(({ title, span }) => [title, span.pageStart, span.pageEnd])).toEqual([
      ['Pages 1–7', 1, 7],
      ['Pages 8–14', 8, 14],
      ['Page 15', 15, 15],
    ]);
  });

  test('is parsed into the forms that are asked for', async () => {
    const parsed = await engine.parse(book, { markdown: true, blocks: false });
    expect(parsed).toMatchObject({ metadata: { title: 'Water and Weather' }, blocksJson: null });
    expect(parsed.markdown).toContain('Wind is air on the move.');
  });
});

test('a scanned page is OCRed for its chapter', async () => {
  const scan = await scanOf(
    await buildPdf({ pages: [{ texts: ['The rain runs into streams and the streams run into the sea.'] }] }),
  );
  const { markdown, usage, unreadPages } = await engine.renderChapter(sourceFile(scan), NO_READING, pagesRequest(1, 1));
  expect(markdown).toContain('the streams run into the sea');
  expect([usage.pagesOcred, unreadPages]).toEqual([1, []]);
});

test('a page that cannot be loaded is reported, and the others are kept', async () => {
  const bytes = await buildPdf({
    pages: [{ texts: ['First page'] }, { texts: ['Lost page'] }, { texts: ['Third page'] }],
    amend: (document) => document.context.delete(document.getPage(1).ref),
  });
  const { markdown, unreadPages, pdf } = await engine.renderChapter(sourceFile(bytes), NO_READING, pagesRequest(1, 3));
  expect(unreadPages).toEqual([2]);
  expect(markdown).toMatch(/First page\s+Third page/);
  expect((await viewOf(pdf)).texts).toEqual(['First page', '', 'Third page']);
});

describe('a locked PDF', () => {
  const locked = async (password: string) => sourceFile(await buildPdf({ pages: [{ texts: ['Answers'] }], password }));

  test('is handed back unlocked, and opens for nobody who lacks the password', async () => {
    const file = await locked('sesame');
    const { unlocked } = await engine.inspect({ ...file, password: 'sesame' });
    expect((await viewOf(unlocked)).texts).toEqual(['Answers']);
    for (const password of [undefined, 'guess']) {
      await expect(engine.inspect({ ...file, password })).rejects.toMatchObject({ code: 'PASSWORD_REQUIRED' });
    }
  });

  test('that opens without a password is left as it is, whatever password comes with it', async () => {
    expect(await engine.inspect({ ...(await locked('')), password: 'unneeded' })).toMatchObject({ unlocked: null });
  });
});

describe('a book without pages', () => {
  const book = sourceFile('# Rain\n\nIt falls.\n\nIPN\n\n# Rivers\n\nThey run to the sea.\n', 'book.md');

  test('splits at its headings, and its chapters have text but no PDF', async () => {
    expect(await engine.inspect(book)).toMatchObject({ contentType: 'text/markdown', pageCount: null });
    const { split, reading } = await engine.analyseBook(book, {});
    const chapters = await Promise.all(
      split.chapters.map((entry) => engine.renderChapter(book, reading, requestFor(entry))),
    );
    expect(chapters.map(({ markdown, pdf }) => [markdown.trim(), pdf])).toEqual([
      ['# Rain\n\nIt falls.', null],
      ['# Rivers\n\nThey run to the sea.', null],
    ]);
  });

  const docx = buildDocx(
    ['Rain', 'Rivers'].map((title) => styled('Heading1', run(title)) + paragraph(run('Text'))).join(''),
  );
  const epub = buildEpub(
    ['Rain', 'Rivers'].map((title) => ({ href: `${title}.xhtml`, title, body: `<h1>${title}</h1><p>Text</p>` })),
  );
  const titlesOf = async (file) => (await engine.analyseBook(file, {})).split.chapters.map(({ title }) => title);

  test.each([
    ['book.docx', docx],
    ['book.epub', epub],
  ])('may be a %s', async (name, bytes) => {
    expect(await titlesOf(sourceFile(bytes, name))).toEqual(['Rain', 'Rivers']);
  });

  const png = encodePng({ width: 1, height: 1, channels: 1, data: Uint8Array.of(0) });
  const picture = (id: string) =>
    `<w:r><w:drawing><pic:pic><pic:nvPicPr><pic:cNvPr descr="A ${id}"/></pic:nvPicPr><pic:blipFill><a:blip r:embed="${id}"/></pic:blipFill></pic:pic></w:drawing></w:r>`;
  test.each([
    [
      'book.docx',
      buildDocx(
        ['cloud', 'delta'].map((id) => styled('Heading1', id) + paragraph(picture(id))).join('') +
          paragraph(picture('scrap')),
        {
          related: {
            cloud: ['image', 'media/a.png'],
            delta: ['image', 'media/b.png'],
            scrap: ['image', 'media/c.png'],
          },
          entries: { 'word/media/a.png': png, 'word/media/b.png': png, 'word/media/c.png': 'damaged' },
        },
      ),
    ],
    [
      'book.epub',
      buildEpub(
        [
          { href: 'one.xhtml', body: '<h1>cloud</h1><img alt="A cloud" src="a.png"/>' },
          {
            href: 'text/two.xhtml',
            body: '<h1>delta</h1><img alt="A delta" src="../b%20b.png"/><img alt="A scrap" src="lost.png"/>',
          },
        ],
        { 'book/a.png': png, 'book/b b.png': png },
      ),
    ],
  ])("keeps a %s's sound pictures as the assets of their own chapter", async (name, bytes) => {
    const file = sourceFile(bytes, name);
    const { split, reading } = await engine.analyseBook(file, {});
    const { markdown, assets } = await engine.renderChapter(file, reading, requestFor(split.chapters[1]));
    expect(markdown).toBe('# delta\n\n![A delta](figure-1.png)\n\n![A scrap]()\n');
    expect(assets).toMatchObject([{ name: 'figure-1.png', contentType: 'image/png', page: null, caption: 'A delta' }]);
    expect(Buffer.from(assets[0].bytes)).toEqual(Buffer.from(png));
  });

  test('that took a password is handed back unlocked', async () => {
    const locked = sourceFile(
      officeCrypto.encrypt(Buffer.from(docx), { password: 'sesame', type: 'standard' }),
      'book.docx',
    );
    const { unlocked } = await engine.inspect({ ...locked, password: 'sesame' });
    expect(await titlesOf(sourceFile(unlocked, 'book.docx'))).toEqual(['Rain', 'Rivers']);
  });

  test('has no fixed page ranges', async () => {
    await expect(engine.splitFixed(book, { pagesPerPart: 2 })).rejects.toMatchObject({ code: 'UNSUPPORTED_FORMAT' });
  });
});

test('a PDF is known by its bytes, whatever follows a dot in its name', async () => {
  expect(await engine.inspect({ ...sampleBook(), name: 'Science 5.2' })).toMatchObject({ pageCount: 15 });
});

test.each([
  ['an empty file', sourceFile(''), 'UNREADABLE_FILE', /empty/],
  ['text named as a PDF', sourceFile('Dear colleague'), 'UNSUPPORTED_FORMAT', /not a PDF/],
  ['a table', sourceFile('a,b\n1,2\n', 'marks.csv'), 'UNSUPPORTED_FORMAT', /no chapters/],
  [
    'an unknown format',
    sourceFile(Uint8Array.of(0, 1, 2, 0, 0, 255), 'tool.bin'),
    'UNSUPPORTED_FORMAT',
    /must be one of/,
  ],
  ['a truncated PDF', sourceFile(sampleBook().bytes.subarray(0, 9000)), 'UNREADABLE_FILE', /truncated/],
])('%s is refused as a book, with the cause', async (_, file, code, message) => {
  for (const attempt of [() => engine.inspect(file), () => engine.analyseBook(file, {})]) {
    const error = await attempt().catch((thrown) => thrown);
    expect(error).toBeInstanceOf(FascicleError);
    expect(error).toMatchObject({ code, message: expect.stringMatching(message) });
  }
});
