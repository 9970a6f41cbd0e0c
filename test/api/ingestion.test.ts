import contentDisposition from 'content-disposition';
import { unzipSync } from 'fflate';
import { sql } from 'kysely';
import { afterAll, afterEach, beforeAll, describe, expect, it, vi } from 'vitest';
import { fromBufferPromise } from 'yauzl';
import { authenticate } from '../../src/api/access.ts';
import * as api from '../../src/api/generated/operations.ts';
import { createUrlSigner } from '../../src/api/signed-urls.ts';
import { openPdf } from '../../src/pdf/pdfium/pdf-file.ts';
import { sha256 } from '../../src/store/ids.ts';
import { sharedSecret } from '../../src/store/secrets.ts';
import { buildPdf } from '../builders/pdf.ts';
import { seen } from '../support/client.ts';
import { chapterBook, fileOf, markdownBook, PAGE_WORDS, plainBook } from '../support/library.ts';
import { startTestService, type TestService } from '../support/service.ts';

let service: TestService;
beforeAll(async () => {
  service = await startTestService({ FASCICLE_MAX_FILE_MB: '1' });
});
afterEach(() => vi.restoreAllMocks());
afterAll(() => service.stop());

const bytesAt = async (url: string) => new Uint8Array(await (await fetch(url)).arrayBuffer());
const wordsIn = (text: string | null) => PAGE_WORDS.filter((word) => text?.includes(` ${word} `));

describe('a book', () => {
  it('with a font that cannot be deciphered lists its pages, and has their chapter flagged', async () => {
    const admin = await service.newProject();
    const strange = { text: 'բարեւ ձեզ սիրելի ընկերներ', mapping: () => null };
    const pdf = await buildPdf({ pages: [{ texts: ['A first page'] }, { texts: ['A greeting follows', strange] }] });
    const { id, chapters } = await admin.ingest(fileOf(pdf, 'book.pdf'));
    expect(await admin.call(`{ splitRun(id: "${id}") { doubtfulPages } }`)).toEqual({ doubtfulPages: [2] });
    expect(await admin.call(`{ chapter(id: "${chapters.at(-1).id}") { doubtfulPages reasons } }`)).toEqual({
      doubtfulPages: [2],
      reasons: expect.arrayContaining([expect.stringMatching(/^letters may be wrong/)]),
    });
  });

  it('comes out as chapters, each with its own text, chunks and PDF', async () => {
    const admin = await service.newProject();
    const { state, chapters, referenceId } = await admin.ingest(await chapterBook());

    expect(state).toBe('SUCCEEDED');
    expect(
      chapters.map(({ title, pageStart, pageEnd, markdown }) => [title, pageStart, pageEnd, wordsIn(markdown)]),
    ).toEqual([
      ['Rivers', 1, 3, PAGE_WORDS.slice(0, 3)],
      ['Mountains', 4, 6, PAGE_WORDS.slice(3, 6)],
      ['Deserts', 7, 9, PAGE_WORDS.slice(6, 9)],
    ]);
    const [chunk] = chapters[1].chunks;
    expect(chunk).toMatchObject({ chapterPath: ['Mountains'], pageStart: 4, contentHash: sha256(chunk.text) });
    expect((await openPdf(await bytesAt(chapters[1].pdfUrl))).pageCount).toBe(3);
    expect(await admin.call(api.ChapterTreeDocument, { referenceId })).toMatchObject({
      title: 'Geography',
      language: 'en',
      splitStatus: 'SUCCESS',
      totalChapters: 3,
    });
  });

  it('is previewed as it is then split, and the preview stores nothing', async () => {
    const admin = await service.newProject();
    const file = await chapterBook();
    const preview = await admin.call(api.PreviewSplitDocument, { input: { file } });
    expect((await admin.call(api.ReferencesDocument)).totalCount).toBe(0);
    expect(await service.blobKeys(admin.projectId)).toEqual([]);

    const { chapters, referenceId } = await admin.ingest(file);
    expect(chapters).toMatchObject(preview.chapters);
    const stored = await service.blobKeys(admin.projectId);
    expect(await admin.call(api.PreviewSplitDocument, { input: { referenceId } })).toEqual(preview);
    expect(await service.blobKeys(admin.projectId)).toEqual(stored);
  });

  it('has its pages read once, however often it is analysed', async () => {
    const admin = await service.newProject();
    const { referenceId } = await admin.ingest(await chapterBook());
    await admin.settled((await admin.split(referenceId, { chunkSize: 200 })).id);
    const { rows } = await sql`select sum(pages_read) as read from usage where project_id = ${admin.projectId}`.execute(
      service.services.db,
    );
    expect(rows).toEqual([{ read: 9 }]);
  });

  it('without pages gets the same tree of units, lessons and subheadings', async () => {
    const admin = await service.newProject();
    const lesson = (n: number, title: string) =>
      `## Lesson ${n}: ${title}\n\nText.\n\n### About ${title}\n\nMore text.\n\n`;
    const file = markdownBook({
      'Unit 1: Water': lesson(1, 'Rain') + lesson(2, 'Snow'),
      'Unit 2: Land': lesson(3, 'Sand') + lesson(4, 'Clay'),
    });
    const { state, chapters, referenceId } = await admin.ingest(file);

    expect(state).toBe('SUCCEEDED');
    expect(chapters[1]).toMatchObject({
      title: 'Rain',
      unitTitle: 'Water',
      pageStart: null,
      pdfUrl: null,
      blockStart: 1,
    });
    const { chapterTree } = await admin.call(api.ChapterTreeDocument, { referenceId });
    expect(chapterTree).toMatchObject([
      {
        type: 'UNIT',
        title: 'Water',
        children: [{ title: 'Rain', children: [{ type: null, title: 'About Rain' }] }, { title: 'Snow' }],
      },
      { type: 'UNIT', title: 'Land', children: [{ title: 'Sand' }, { title: 'Clay' }] },
    ]);
  });

  it('serves its figures as assets that its Markdown names', async () => {
    const admin = await service.newProject();
    const page = {
      texts: ['The pupils walk out with their teacher.'],
      images: [{ box: { left: 100, top: 200, right: 400, bottom: 450 } }],
    };
    const { chapters } = await admin.ingest(fileOf(await buildPdf({ pages: [page] }), 'figure.pdf'), {
      reviewPolicy: 'HOLD_NONE',
    });
    const [{ assets, markdown }] = chapters;
    expect(assets).toHaveLength(1);
    expect(markdown).toContain(assets[0].name);
    expect(Buffer.from(await bytesAt(assets[0].url)).toString('latin1', 0, 12)).toMatch(/PNG|JFIF|WEBP/);
  });

  it('counts the formulas that it keeps as pictures', async () => {
    const admin = await service.newProject();
    const texts = [
      { text: 'Hence u = 2v holds.', y: 170 },
      { text: 'Then x = 3 as well.', y: 220 },
    ];
    const page = { texts, raw: '110 682 m 113 680 l 116 682 l S' };
    const { chapters } = await admin.ingest(fileOf(await buildPdf({ pages: [page] }), 'sums.pdf'), {
      reviewPolicy: 'HOLD_NONE',
    });
    expect(chapters[0].markdown).toContain('Then $x=3$ as well.');
    const query = `{ node(id: "${chapters[0].id}") { ... on Chapter { unreadFormulaCount } } }`;
    expect(JSON.stringify(await admin.call(query))).toContain('"unreadFormulaCount":1');
  });
});

describe('an upload', () => {
  it('of bytes that the project holds returns their reference and says so, even at the same instant', async () => {
    const admin = await service.newProject();
    const file = await chapterBook();
    const answers = await Promise.all([1, 2, 3].map(() => admin.upload(file)));
    expect(new Set(answers.map(({ id }) => id)).size).toBe(1);
    expect(answers.map(({ duplicate }) => duplicate).sort()).toEqual([false, true, true]);
    expect(await service.blobKeys(admin.projectId)).toHaveLength(1);
    expect((await (await service.newProject()).upload(file)).duplicate).toBe(false);
  });

  it('can be streamed, with or without a length', async () => {
    const admin = await service.newProject();
    const file = await chapterBook();
    const path = `/references?filename=a.pdf&language=fr&metadata=${encodeURIComponent('{"grade":4}')}`;
    const first = await admin.request(path, { method: 'POST', body: file.stream(), duplex: 'half' });
    const again = await admin.request(path, { method: 'POST', body: file });
    expect([first.status, again.status]).toEqual([201, 200]);
    expect(await again.json()).toMatchObject({ pageCount: 9, duplicate: true });
    expect((await admin.call(api.ReferencesDocument)).nodes).toMatchObject([
      { language: 'fr', metadata: { grade: 4 } },
    ]);
  });

  it.each([
    ['empty', async () => new Uint8Array(), /BAD_USER_INPUT|UNREADABLE_FILE/, /empty/],
    ['not a PDF', async () => Uint8Array.of(1, 2, 3, 0, 255), /UNREADABLE_FILE|UNSUPPORTED_FORMAT/, /PDF/],
    [
      'truncated',
      async () => (await buildPdf({ pages: [{ texts: ['a'] }] })).slice(0, 300),
      /UNREADABLE_FILE/,
      /damaged|truncated|cut/,
    ],
    ['locked', () => buildPdf({ pages: [{}], password: 'x' }), /PASSWORD_REQUIRED/, /password/],
    ['a little too large', async () => new Uint8Array(2 ** 20 + 1), /LIMIT_EXCEEDED/, /1 MB/],
    ['far too large', async () => new Uint8Array(20 * 2 ** 20), /LIMIT_EXCEEDED/, /1 MB/],
  ])('that is %s gets its code and cause, and stores nothing', async (_kind, bytesOf, code, message) => {
    const admin = await service.newProject();
    const file = fileOf(await bytesOf(), 'book.pdf');
    const expected = { code: expect.stringMatching(code), message: expect.stringMatching(message) };
    await expect(admin.upload(file)).rejects.toMatchObject(expected);
    await expect(admin.call(api.PreviewSplitDocument, { input: { file } })).rejects.toMatchObject(expected);
    const streamed = await admin.request('/references?filename=book.pdf', {
      method: 'POST',
      body: file.stream(),
      duplex: 'half',
    });
    expect(await streamed.json()).toMatchObject({ code: expected.code, detail: expected.message });
    expect((await admin.call(api.ReferencesDocument)).totalCount).toBe(0);
    expect(await service.blobKeys(admin.projectId)).toEqual([]);
  });

  it('with a password is stored unlocked, and the password is nowhere', async () => {
    const admin = await service.newProject();
    const password = 'open-sesame-4711';
    const file = await chapterBook({ password });
    await expect(admin.upload(file, { password: `${password}?` })).rejects.toMatchObject({ code: 'PASSWORD_REQUIRED' });
    vi.spyOn(service.services.blobs, 'put').mockRejectedValueOnce(new Error('The disk is full.'));
    const inline = `mutation ($file: File!) { uploadReference(input: { file: $file, password: "${password}" }) { id } }`;
    await expect(admin.call(inline, { file })).rejects.toMatchObject({
      code: 'INTERNAL',
      message: expect.not.stringContaining('disk'),
    });

    expect((await admin.ingest(file, {}, { password })).state).toBe('SUCCEEDED');
    expect((await openPdf(await bytesAt((await admin.upload(file)).fileUrl))).pageCount).toBe(9);
    await expect((await service.newProject()).upload(file)).rejects.toMatchObject({ code: 'PASSWORD_REQUIRED' });

    const { db, blobs } = service.services;
    const tables = (await db.introspection.getTables()).filter(({ schema }) => schema === 'public');
    const rows = await Promise.all(tables.map(({ name }) => sql`select * from ${sql.table(name)}`.execute(db)));
    const files = await Promise.all(
      (await service.blobKeys(admin.projectId)).map(async (key) => Buffer.from((await blobs.get(key)) ?? [])),
    );
    expect(service.logged.join()).toContain('The disk is full.');
    expect([JSON.stringify(rows), service.logged, ...files].join()).not.toContain(password);
  });

  it('passes NUL and lone surrogates safely, wherever they stand', async () => {
    const admin = await service.newProject();
    const odd = 'a\u0000b\ud800c\\u0000';
    const { referenceId, chapters, id } = await admin.ingest(markdownBook({ One: 'x&#0;y', Two: 'z' }), {
      noisePhrases: [odd],
    });
    const metadata = { [odd]: [odd] };
    const updated = await admin.call(api.UpdateReferenceDocument, { input: { id: referenceId, title: odd, metadata } });
    expect(updated).toMatchObject({
      title: 'a b\ufffdc\\u0000',
      metadata: { 'ab\ufffdc\\u0000': ['ab\ufffdc\\u0000'] },
    });
    await admin.call(api.RenameChapterDocument, { chapter: seen(chapters[0]), title: odd });
    expect((await admin.settled(id)).state).toBe('SUCCEEDED');
    expect(
      (await admin.call(api.ReferencesDocument, { filter: { metadata, titleContains: '\ud800' } })).totalCount,
    ).toBe(1);
    expect((await admin.call(api.SearchDocument, { query: odd, filter: { language: odd } })).nodes).toEqual([]);
  });
});

describe("an uploaded file's name", () => {
  it.each([
    ['../../etc/book.pdf', '.. .. etc book.pdf', 'book'],
    ['C:\\books\\"one";two.pdf', 'C: books "one";two.pdf', 'c-books-one-two'],
    ['كتاب العلوم.pdf', 'كتاب العلوم.pdf', 'كتاب-العلوم'],
    ['a\0b\r\nset-cookie: c.pdf', 'ab  set-cookie: c.pdf', 'a-b-set-cookie-c'],
  ])('%j stays text in the database, a header and a zip', async (filename, offered, folder) => {
    const admin = await service.newProject();
    const body = await chapterBook({ title: undefined });
    const path = `/references?${new URLSearchParams({ filename })}`;
    const { id } = await (await admin.request(path, { method: 'POST', body })).json();
    await admin.settled((await admin.split(id)).id);
    const { fileName, fileUrl } = await admin.call(`{ reference(id: "${id}") { fileName fileUrl } }`);
    expect(fileName).toBe(filename.replace('\0', ''));

    const { headers } = await fetch(fileUrl);
    expect(contentDisposition.parse(headers.get('content-disposition')).parameters.filename).toBe(offered);
    const zip = unzipSync(Buffer.from(await (await admin.request(`/references/${id}/chapters.zip`)).arrayBuffer()));
    expect(Object.keys(zip)).toContain(`01-${folder}/01-rivers/chapter.md`);
  });
});

describe('a file URL', () => {
  it('needs no key, answers ranges, and names the file safely whatever its title', async () => {
    const admin = await service.newProject();
    const { id, chapters } = await admin.ingest(await chapterBook());
    await admin.call(api.RenameChapterDocument, {
      chapter: seen(chapters[0]),
      title: '../الأنهار "x";\r\nset-cookie: a',
    });
    const [{ pdfUrl }] = (await admin.settled(id)).chapters;

    expect(pdfUrl).not.toContain(admin.headers.authorization.slice(7));
    const { headers } = await fetch(pdfUrl);
    expect(headers.get('content-type')).toBe('application/pdf');
    expect(headers.get('set-cookie')).toBeNull();
    expect(decodeURIComponent(headers.get('content-disposition') ?? '')).toMatch(
      /^inline; .*UTF-8''.. الأنهار "x"; set-cookie: a.pdf$/,
    );
    const part = await fetch(pdfUrl, { headers: { range: 'bytes=1-3' } });
    expect([part.status, await part.text()]).toEqual([206, 'PDF']);
    expect((await fetch(pdfUrl, { headers: { range: 'bytes=99999999-' } })).status).toBe(416);
    expect((await fetch(chapters[0].pdfUrl)).status).toBe(404);
  });

  it('is refused once it has expired or been changed', async () => {
    const admin = await service.newProject();
    const [one, two] = [await admin.upload(await plainBook(1)), await admin.upload(await plainBook(2))].map(
      ({ fileUrl }) => new URL(fileUrl),
    );
    const signer = createUrlSigner(service.services.db, await sharedSecret(service.services.db, 'signed-urls'));
    const holder = await authenticate(service.services.db, admin.headers.authorization);
    const statusOf = async (path: string) => (await fetch(service.url + path)).status;
    expect(await statusOf(signer.sign(one.pathname, holder, Date.now() - 3_590_000))).toBe(200);
    expect(await statusOf(signer.sign(one.pathname, holder, Date.now() - 7_201_000))).toBe(403);
    expect(await statusOf(two.pathname + one.search)).toBe(403);
    expect(await statusOf(one.pathname + one.search.replace('expires=', 'expires=1'))).toBe(403);
  });

  it('never lets an uploaded page run in the browser', async () => {
    const admin = await service.newProject();
    const { fileUrl } = await admin.upload(fileOf('<h1>One</h1><script>alert(1)</script>', 'book.html'));
    const { headers } = await fetch(fileUrl);
    expect(headers.get('content-disposition')).toMatch(/^attachment/);
    expect(headers.get('content-security-policy')).toMatch(/^sandbox/);
  });
});

describe('an export', () => {
  it("streams a reference's or the project's chunks as JSON Lines", async () => {
    const admin = await service.newProject();
    const book = await admin.ingest(await chapterBook(), { chunkSize: 300 }, { metadata: { grade: 4 } });
    const other = await admin.ingest(markdownBook({ One: 'First.', Two: 'Second.' }));
    const linesAt = async (path: string) =>
      (await (await admin.request(path)).text())
        .trimEnd()
        .split('\n')
        .map((line) => JSON.parse(line));
    const idsOf = ({ chapters }: typeof book) => chapters.flatMap(({ chunks }) => chunks.map(({ chunkId }) => chunkId));

    const lines = await linesAt(`/references/${book.referenceId}/chunks.jsonl`);
    expect(lines.map(({ id }) => id)).toEqual(idsOf(book));
    expect(lines[0]).toMatchObject({
      chapterId: book.chapters[0].id,
      chapterPath: ['Rivers'],
      pageStart: 1,
      metadata: { grade: 4 },
    });
    expect(Math.max(...lines.map(({ text }) => text.length))).toBeLessThanOrEqual(300);
    expect((await linesAt('/exports/chunks.jsonl')).map(({ id }) => id)).toEqual([...idsOf(book), ...idsOf(other)]);
  });

  it('streams chapters as a zip, without those that were rejected', async () => {
    const admin = await service.newProject();
    const { chapters } = await admin.ingest(await chapterBook());
    await admin.call(api.RejectChaptersDocument, { chapters: [seen(chapters[1])] });
    const zip = await fromBufferPromise(
      Buffer.from(await (await admin.request('/exports/chapters.zip')).arrayBuffer()),
    );
    const files: Record<string, Buffer> = {};
    for await (const entry of zip.eachEntry())
      files[entry.fileName] = Buffer.concat(await (await zip.openReadStreamPromise(entry)).toArray());

    expect(Object.keys(files)).toEqual(
      ['01-rivers', '02-deserts'].flatMap((name) =>
        ['md', 'pdf'].map((type) => `01-geography/${name}/chapter.${type}`),
      ),
    );
    expect(files['01-geography/02-deserts/chapter.md'].toString()).toBe(chapters[2].markdown);
    expect(files['01-geography/02-deserts/chapter.pdf'].equals(await bytesAt(chapters[2].pdfUrl))).toBe(true);
  });
});

describe('lists', () => {
  const EVERYTHING = `{ references(first: 5) { totalCount nodes {
    splitStatus totalChapters chapterTree { chapter { pdfUrl } } history { nodes { action } }
    runs(first: 2) { totalCount nodes { splitterVersion { splitter { name } } history { totalCount } chapters(first: 10) { totalCount nodes {
      markdown pdfUrl assets { url } chunks { text chapter { title } } unit { title } reference { title } run { state } history { totalCount }
    } } } }
  } } }`;

  it('take a statement for each part of the query, and none for each row', async () => {
    const admin = await service.newProject();
    for (const pages of [1, 4, 5, 6]) await admin.ingest(await plainBook(pages), { pagesPerPart: 1 });
    const statements = await service.statementsDuring(admin.projectId, () => admin.call(EVERYTHING));
    expect(statements.length).toBeGreaterThan(8);
    // Two parts may load the same kind of thing, and they share a statement only if they are ready together.
    for (const statement of statements)
      expect(statements.filter((other) => other === statement).length).toBeLessThan(3);
  });

  it('can be paged in both directions, and each item fetched as a node', async () => {
    const admin = await service.newProject();
    const { id } = await admin.ingest(await plainBook(5), { pagesPerPart: 1 });
    const page = async (args: string) => {
      const { chapters } = await admin.call(`{ node(id: "${id}") { ... on SplitRun { chapters(${args}) {
        nodes { id pageStart } pageInfo { hasNextPage hasPreviousPage startCursor endCursor } } } } }`);
      return {
        ...chapters.pageInfo,
        id: chapters.nodes[0].id,
        pages: chapters.nodes.map(({ pageStart }) => pageStart),
      };
    };
    const first = await page('first: 2');
    const rest = await page(`first: 3, after: "${first.endCursor}"`);
    expect([first, rest]).toMatchObject([
      { pages: [1, 2], hasNextPage: true },
      { pages: [3, 4, 5], hasNextPage: false },
    ]);
    expect(await page(`last: 1, before: "${rest.startCursor}"`)).toMatchObject({ pages: [2], hasPreviousPage: true });
    expect(await page('last: 2')).toMatchObject({ pages: [4, 5] });
    expect(await admin.call(`{ node(id: "${rest.id}") { ... on Chapter { pageStart } } }`)).toEqual({ pageStart: 3 });
    for (const args of ['first: -1', 'first: 1001', 'after: "x"'])
      await expect(page(args)).rejects.toMatchObject({ code: 'BAD_USER_INPUT' });
    for (const wrong of [id, 'x'])
      await expect(admin.call(`{ reference(id: "${wrong}") { id } }`)).rejects.toMatchObject({ code: 'NOT_FOUND' });
  });

  it('are filtered by language, status, metadata and need of review', async () => {
    const admin = await service.newProject();
    await admin.ingest(
      await chapterBook(),
      {},
      { title: 'Géographie', language: 'fr-CA', metadata: { grade: 4, subject: 'geo' } },
    );
    await admin.ingest(await plainBook(), { expectedChapterCount: 2 }, { metadata: { grade: 5 } });
    await admin.upload(await plainBook(1, 'Unsplit'));
    const titles = async (filter: api.ReferenceFilter) =>
      (await admin.call(api.ReferencesDocument, { filter })).nodes.map(({ title }) => title);
    const count = async (list: string, filter: string) =>
      (await admin.call(`{ ${list}(filter: { ${filter} }) { totalCount } }`)).totalCount;

    expect(await titles({})).toEqual(['Unsplit', 'Notes', 'Géographie']);
    for (const filter of [
      { language: 'FR' },
      { metadata: { grade: 4 } },
      { splitStatus: ['SUCCESS'] },
      { titleContains: 'GEOG' },
    ]) {
      expect(await titles(filter)).toEqual(['Géographie']);
    }
    for (const filter of [{ language: 'en' }, { needsReview: true }, { runState: ['WAITING_FOR_REVIEW'] }])
      expect(await titles(filter)).toEqual(['Notes']);
    expect(await titles({ needsReview: false })).toEqual(['Unsplit', 'Géographie']);
    for (const filter of ['state: [SUCCEEDED]', 'needsReview: true', 'metadata: { grade: 5 }'])
      expect(await count('splitRuns', filter)).toBe(1);
    for (const filter of ['needsReview: true', 'ingestionStatus: [PENDING]', 'language: "en"'])
      expect(await count('chapters', filter)).toBe(2);
  });
});
