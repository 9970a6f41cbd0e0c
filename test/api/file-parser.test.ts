import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import officeCrypto from 'officecrypto-tool';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { ParseDocumentDocument, ParsersDocument } from '../../src/api/generated/operations.ts';
import { everyFormat } from '../builders/every-format.ts';
import { buildPdf } from '../builders/pdf.ts';
import { textImages } from '../builders/text-image.ts';
import { createClient, type TestClient } from '../support/client.ts';
import { startTestService, type TestService } from '../support/service.ts';

const FILES = everyFormat();
const TOO_LARGE = Buffer.alloc(2 ** 20 + 1, 'a');
let service: TestService;
let reader: TestClient;
let base: string;

beforeAll(async () => {
  service = await startTestService({ FASCICLE_MAX_FILE_MB: '1' });
  reader = await service.clientFor((await service.newProject()).projectId, 'READER');
  const { localFolder } = await reader.call('{ project { localFolder } }');
  base = join(service.services.settings.localBaseDir, localFolder);
  mkdirSync(base);
});
afterAll(() => service.stop());

type Body = RequestInit['body'];
const post = (path: string, body: Body, headers = {}) =>
  reader.request(`/file-parser/v1${path}`, { method: 'POST', body, headers });
const upload = (name: string, body: Body, headers = {}) =>
  post(`/upload?render_markdown=true&filename=${encodeURIComponent(name)}`, body, headers);
const local = (path: string, route = '/parse-local') => post(route, JSON.stringify({ file_path: path }));

function form(field: string, content: string | Uint8Array, name: string) {
  const data = new FormData();
  data.set('note', 'another part');
  data.set(field, new File([content], name));
  return data;
}

async function expectProblem(answer: Promise<Response>, status: number, category: string, context: object) {
  const response = await answer;
  expect([response.status, response.headers.get('content-type')]).toEqual([status, 'application/problem+json']);
  expect(await response.json()).toEqual({
    type: `gts://gts.cf.core.errors.err.v1~cf.core.err.${category}.v1~`,
    title: expect.any(String),
    status,
    detail: expect.any(String),
    context,
    code: expect.any(String),
  });
}
const constraint = { constraint: expect.any(String) };
const violation = (field: string, reason: string, cause: RegExp) => ({
  field_violations: [{ field, reason, description: expect.stringMatching(cause) }],
});

describe('uploads', () => {
  test('the parsers are listed with their extensions', async () => {
    const { supported_extensions } = await (await reader.request('/file-parser/v1/info')).json();
    expect(supported_extensions).toMatchObject({ pdf: ['pdf'], html: ['html', 'htm'] });
  });

  test('a document has the wire format, with what is absent left out', async () => {
    const html =
      '<h1>Eau</h1><ul><li><a href="/a"><b>b</b></a></ul><pre>c</pre><table><tr><th><code>d</code><th></table><blockquote><img alt="e"></blockquote><hr>';
    const paragraph = (inline: object) => ({ type: 'paragraph', inlines: [inline] });
    expect(await (await post(`/upload?filename=${encodeURIComponent('نهر.HTML')}`, html)).json()).toEqual({
      document: {
        id: expect.stringMatching(/^[\da-f-]{36}$/),
        title: 'نهر.HTML',
        meta: {
          source: { type: 'uploaded', original_name: 'نهر.HTML' },
          original_filename: 'نهر.HTML',
          content_type: 'text/html',
        },
        blocks: [
          { type: 'heading', level: 1, inlines: [{ type: 'text', text: 'Eau', style: {} }] },
          {
            type: 'list_item',
            level: 0,
            ordered: false,
            blocks: [paragraph({ type: 'link', text: 'b', target: '/a', style: { bold: true } })],
          },
          { type: 'code_block', language: null, code: 'c' },
          {
            type: 'table',
            table: {
              rows: [
                {
                  is_header: true,
                  cells: [{ blocks: [paragraph({ type: 'code', text: 'd', style: { code: true } })] }, { blocks: [] }],
                },
              ],
            },
          },
          { type: 'quote', blocks: [{ type: 'image', alt: 'e', title: null, src: null }] },
          { type: 'horizontal_rule' },
        ],
      },
    });
  });

  test("a file's own title, language and dates are passed on, with Markdown where it is asked for", async () => {
    expect(await (await upload('a.odt', FILES.odt)).json()).toMatchObject({
      document: { title: 'Rivers', language: 'fr-FR', meta: { created_at: '2024-03-01T08:00:00.000Z' } },
      markdown: expect.stringMatching(/^# Rivers\n/),
    });
  });

  test('with no name, the content type picks the parser, and a block of a PDF has its page', async () => {
    const pdf = await buildPdf({ pages: [{}, { texts: ['The river floods in summer.'] }] });
    const { document } = await (await post('/upload', pdf, { 'content-type': 'application/pdf' })).json();
    expect(document.blocks).toContainEqual(expect.objectContaining({ type: 'paragraph', page: 2 }));
  });

  test('a multipart upload is answered with a stream of Markdown', async () => {
    const response = await post('/upload/markdown', form('file', '<h2>نهر</h2>', 'été.htm'));
    expect(Object.fromEntries(response.headers)).toMatchObject({
      'content-type': 'text/markdown; charset=utf-8',
      'transfer-encoding': 'chunked',
    });
    expect(await response.text()).toBe('## نهر\n');
  });

  test('a long document is streamed as the same Markdown that comes whole, and one with no text as nothing', async () => {
    const csv = Array.from({ length: 20_000 }, (_, row) => `${row},نهر ${row}`).join('\n');
    const { markdown } = await (await upload('a.csv', csv)).json();
    expect(await (await post('/upload/markdown', form('file', csv, 'a.csv'))).text()).toBe(markdown);
    const empty = await post('/upload/markdown', form('file', '<p></p>', 'a.html'));
    expect([empty.headers.get('content-type'), await empty.text()]).toEqual(['text/markdown; charset=utf-8', '']);
  });

  test('an image of each format gives itself and its text, and a damaged one a result or a named error', async () => {
    for (const [extension, bytes] of Object.entries(await textImages('The river floods in the summer.'))) {
      const { document, markdown } = await (await upload(`a.${extension}`, bytes)).json();
      expect(document.blocks[0].src).toBe(
        `data:image/${extension.replace('jpg', 'jpeg')};base64,${Buffer.from(bytes).toString('base64')}`,
      );
      expect(markdown).toContain('The river floods in the summer.');
      for (const damaged of [
        bytes.subarray(0, 20),
        bytes.subarray(0, bytes.length / 2),
        Buffer.from(bytes).fill(0xa5, 60, 200),
      ]) {
        expect([200, 400, 413]).toContain((await upload(`a.${extension}`, damaged)).status);
      }
    }
  });

  test('a locked file opens with the password in its header', async () => {
    const locked = officeCrypto.encrypt(Buffer.from(FILES.docx ?? []), { password: 'سر', type: 'standard' });
    await expectProblem(
      upload('a.docx', locked),
      400,
      'invalid_argument',
      violation('body', 'PARSE_ERROR', /password/),
    );
    expect(
      (await upload('a.docx', locked, { 'x-document-password': Buffer.from('سر').toString('latin1') })).status,
    ).toBe(200);
  });
});

describe('refusals', () => {
  test('an unknown type and a file that cannot be parsed each name their field', async () => {
    const unsupported = violation('content_type', 'UNSUPPORTED_CONTENT_TYPE', /No parser/);
    await expectProblem(upload('a.exe', FILES.txt), 400, 'invalid_argument', unsupported);
    await expectProblem(
      post('/upload', FILES.txt, { 'content-type': 'application/octet-stream' }),
      400,
      'invalid_argument',
      unsupported,
    );
    await expectProblem(
      upload('a.pdf', FILES.docx),
      400,
      'invalid_argument',
      violation('body', 'PARSE_ERROR', /Word document/),
    );
  });

  test('an empty, malformed or incomplete request breaks a constraint', async () => {
    const cutShort = '--b\r\ncontent-disposition: form-data; name="file"; filename="a.txt"\r\n\r\ntext';
    for (const answer of [
      upload('a.txt', ''),
      post('/upload?filename=a.txt&render_markdown=maybe', 'a'),
      post('/upload/markdown', form('other', 'a', 'a.txt')),
      post('/upload/markdown', form('file', '', 'a.txt')),
      post('/upload/markdown', 'not multipart'),
      post('/upload/markdown', cutShort, { 'content-type': 'multipart/form-data; boundary=b' }),
      post('/parse-local', '{'),
      local('a\0.txt'),
    ]) {
      await expectProblem(answer, 400, 'invalid_argument', constraint);
    }
  });

  test('a file at the size limit is read, and one past it is refused on every route', async () => {
    writeFileSync(join(base, 'large.txt'), TOO_LARGE);
    expect((await post('/upload/markdown', form('file', TOO_LARGE.subarray(1), 'a.txt'))).status).toBe(200);
    for (const answer of [
      upload('a.txt', TOO_LARGE),
      post('/upload/markdown', form('file', TOO_LARGE, 'a.txt')),
      local('large.txt'),
    ]) {
      await expectProblem(answer, 413, 'invalid_argument', constraint);
    }
  });

  test.each(['/info', '/upload', '/upload/markdown', '/parse-local', '/parse-local/markdown'])(
    '%s needs a key',
    async (path) => {
      const answer = createClient(service.url, null).request(`/file-parser/v1${path}`, {
        method: path === '/info' ? 'GET' : 'POST',
      });
      await expectProblem(answer, 401, 'unauthenticated', {});
    },
  );

  test('a fault of ours says nothing of its cause', async () => {
    const parse = vi.spyOn(service.services.engine, 'parse').mockRejectedValueOnce(new Error('inner detail'));
    const response = await upload('a.txt', 'a');
    parse.mockRestore();
    expect(await response.clone().text()).not.toContain('inner detail');
    await expectProblem(Promise.resolve(response), 500, 'internal', {});
  });
});

describe('local files', () => {
  test("the default project reads the base folder, and no project reads another's files", async () => {
    const [shared, own] = [join(base, '../default.md'), join(base, 'own.md')];
    for (const path of [shared, own]) writeFileSync(path, '# Here');
    symlinkSync(own, join(base, '../link.md'));
    const statuses = (client: TestClient, paths: string[]) =>
      Promise.all(
        paths.map(async (path) => {
          const body = JSON.stringify({ file_path: path });
          return (await client.request('/file-parser/v1/parse-local', { method: 'POST', body })).status;
        }),
      );
    const paths = ['default.md', shared, 'own.md', own];
    expect(await statuses(service.operator, [...paths, 'link.md'])).toEqual([200, 200, 404, 403, 403]);
    expect(await statuses(reader, paths)).toEqual([404, 403, 200, 200]);
    expect(await statuses(await service.newProject(), paths)).toEqual([404, 403, 404, 403]);
  });

  beforeAll(() => {
    mkdirSync(join(base, 'books'));
    mkdirSync(`${base}-outside`);
    writeFileSync(join(base, 'books/a..b.md'), '# Inside');
    writeFileSync(`${base}-outside/private.md`, 'private');
    symlinkSync('books/a..b.md', join(base, 'inside.md'));
    symlinkSync(`${base}-outside`, join(base, 'out'));
    symlinkSync(`${base}-outside/missing.md`, join(base, 'dangling.md'));
    symlinkSync('loop.md', join(base, 'loop.md'));
  });

  test('a path may be relative or absolute, and may follow a link that stays inside', async () => {
    const { document } = await (await local('books/a..b.md')).json();
    expect(document).toMatchObject({
      title: 'a..b.md',
      meta: { source: { type: 'local_path', path: 'books/a..b.md' } },
    });
    expect(await (await local(join(base, 'inside.md'), '/parse-local/markdown')).text()).toBe('# Inside\n');
  });

  test('a path that leads outside is refused and logged, whether or not it exists', async () => {
    for (const path of [
      'books/../inside.md',
      `${base}-outside/private.md`,
      `${base}-outside/missing.md`,
      'out/private.md',
      'out/no/such.md',
      'dangling.md',
      'loop.md',
    ]) {
      await expectProblem(local(path), 403, 'permission_denied', { reason: 'PATH_TRAVERSAL_BLOCKED' });
      expect(service.logged.map((line) => JSON.parse(line))).toContainEqual(
        expect.objectContaining({ level: 40, path }),
      );
    }
  });

  test.each(['missing.md', 'books', 'inside.md/below.md'])('%s is not found', async (path) => {
    await expectProblem(local(path), 404, 'not_found', { resource_name: path });
  });
});

describe('GraphQL', () => {
  test('the parsers are listed', async () => {
    expect(await reader.call(ParsersDocument)).toContainEqual({ id: 'xlsx', extensions: ['xlsx', 'xlsm', 'xlsb'] });
  });

  test('a file gives the blocks and the Markdown that REST gives', async () => {
    const { document, markdown } = await (await upload('a.docx', FILES.docx)).json();
    const file = new File([FILES.docx ?? ''], 'a.docx');
    expect(await reader.call(ParseDocumentDocument, { input: { file } })).toMatchObject({
      title: 'Rivers',
      createdAt: document.meta.created_at,
      blocks: document.blocks,
      markdown,
    });
    const throughFragment =
      'mutation ($file: File!) { parseDocument(input: { file: $file }) { ...Text } } fragment Text on ParsedDocument { text: markdown }';
    expect(await reader.call(throughFragment, { file })).toEqual({ text: markdown });
  });

  test('bad input has its code', async () => {
    await expect(
      reader.call(ParseDocumentDocument, { input: { file: new File(['a'], 'a.docx') } }),
    ).rejects.toMatchObject({ code: 'UNREADABLE_FILE' });
  });
});

test('the charset of a file in an old encoding can be named on every way in', async () => {
  const bytes = Buffer.from('Été', 'latin1');
  await expectProblem(upload('a.txt', bytes), 400, 'invalid_argument', violation('body', 'PARSE_ERROR', /UTF-8/));
  const raw = await upload('a.txt', bytes, { 'content-type': 'text/plain; charset="windows-1252"' });
  expect((await raw.json()).markdown).toBe('Été\n');
  expect(await (await post('/upload/markdown?charset=latin1', form('file', bytes, 'a.txt'))).text()).toBe('Été\n');
  const input = { file: new File([bytes], 'a.txt'), charset: 'latin1' };
  expect((await reader.call(ParseDocumentDocument, { input })).markdown).toBe('Été\n');
});

test('a page that cannot be read is named on every way in', async () => {
  const pdf = await buildPdf({
    pages: [{ texts: ['Kept'] }, { texts: ['Lost'] }, { texts: ['Also kept'] }],
    amend: (document) => document.context.delete(document.getPage(1).ref),
  });
  expect((await (await upload('a.pdf', pdf)).json()).document.meta.unread_pages).toEqual([2]);
  expect((await post('/upload/markdown', form('file', pdf, 'a.pdf'))).headers.get('x-unread-pages')).toBe('2');
  const input = { file: new File([pdf], 'a.pdf') };
  expect((await reader.call(ParseDocumentDocument, { input })).unreadPages).toEqual([2]);
});

test('hidden content is reported, and can be asked for, on every way in', async () => {
  const page = '<p>Shown</p><p hidden>Secret</p>';
  const [shown, all] = ['Shown\n', 'Shown\n\nSecret\n'];
  expect(await (await upload('a.html', page)).json()).toMatchObject({
    markdown: shown,
    document: { meta: { hidden_left_out: ['text'] } },
  });
  const markdown = async (query: string) => {
    const response = await post(`/upload/markdown${query}`, form('file', page, 'a.html'));
    return [await response.text(), response.headers.get('x-hidden-left-out')];
  };
  expect(await markdown('')).toEqual([shown, 'text']);
  expect(await markdown('?include_hidden=true')).toEqual([all, null]);
  expect((await markdown('?include_hidden=yes'))[0]).toContain('include_hidden must be true or false');
  const call = (includeHidden?: boolean) =>
    reader.call(ParseDocumentDocument, { input: { file: new File([page], 'a.html'), includeHidden } });
  expect(await call()).toMatchObject({ markdown: shown, hiddenLeftOut: ['TEXT'] });
  expect(await call(true)).toMatchObject({ markdown: all, hiddenLeftOut: [] });
});

test('a page whose font cannot be deciphered is named on every way in', async () => {
  const strange = { text: 'բարեւ ձեզ սիրելի ընկերներ', mapping: () => null };
  const pdf = await buildPdf({
    pages: [{ texts: ['Kept'] }, { texts: ['A greeting from far away follows', strange] }],
  });
  expect((await (await upload('a.pdf', pdf)).json()).document.meta.doubtful_pages).toEqual([2]);
  expect((await post('/upload/markdown', form('file', pdf, 'a.pdf'))).headers.get('x-doubtful-pages')).toBe('2');
});
