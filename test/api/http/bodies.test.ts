import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readdirSync, readlinkSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { afterAll, afterEach, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { fileOf, markdownBook } from '../../support/library.ts';
import { createGate, eventually, startTestService, type TestService } from '../../support/service.ts';

const MB = 2 ** 20;
const seesOpenFiles = existsSync('/proc/self/fd');

let service: TestService;
beforeAll(async () => {
  service = await startTestService({ FASCICLE_MAX_FILE_MB: '6', FASCICLE_SPOOL_MB: '9' });
});
afterAll(() => service.stop());

const spoolFolder = () => join(service.services.settings.dataDir, 'spool');
const spoolFiles = () =>
  readdirSync('/proc/self/fd').filter((fd) => {
    try {
      return readlinkSync(`/proc/self/fd/${fd}`).startsWith(spoolFolder());
    } catch {
      return false;
    }
  }).length;

afterEach(async () => {
  if (seesOpenFiles) await eventually(() => spoolFiles() === 0);
  if (existsSync(spoolFolder())) expect(readdirSync(spoolFolder())).toEqual([]);
  expect(service.logged.filter((line) => /A request failed|An operation failed/.test(line))).toEqual([]);
});

/** A comment makes it large, and leaves little to parse. */
const page = (bytes: number) => `<h1>One</h1><p>First.</p><!--${randomBytes(bytes / 2).toString('hex')}-->`;
const part = (field: string, content: string, name?: string) =>
  `--x\r\ncontent-disposition: form-data; name="${field}"${name ? `; filename="${name}"` : ''}\r\n\r\n${content}\r\n`;
const multipart = (...parts: string[]) => `${parts.join('')}--x--\r\n`;
const MULTIPART = { 'content-type': 'multipart/form-data; boundary=x' };
const UPLOAD = JSON.stringify({ query: 'mutation ($file: File!) { uploadReference(input: { file: $file }) { id } }' });
const viaGraphQL = (file: string, map = '{"0":["variables.file"]}') =>
  multipart(part('operations', UPLOAD), part('map', map), part('0', file, 'a.html'));

const ROUTES = [
  ['/references?filename=a.html', {}, (file) => file],
  ['/graphql', MULTIPART, viaGraphQL],
  ['/file-parser/v1/upload?filename=a.html', {}, (file) => file],
  ['/file-parser/v1/upload/markdown', MULTIPART, (file) => multipart(part('file', file, 'a.html'))],
] as const;

/** Sends all but the end of a body. */
function pause(client, path: string, headers: object, body: string) {
  const sending = request(service.url + path, {
    method: 'POST',
    agent: false,
    headers: { ...client.headers, ...headers, 'content-length': body.length },
  });
  onTestFinished(() => void sending.destroy());
  sending.on('error', () => {}).write(body.slice(0, -100));
  const answer = () => once(sending, 'response').then(([response]) => response);
  const finish = async () => (await (sending.end(body.slice(-100)) && answer())).resume().statusCode;
  return { hangUp: () => sending.destroy(), answer, finish };
}

const chunked = (client, path: string, headers: object, body: string) =>
  client.request(path, { method: 'POST', headers, body: new Blob([body]).stream(), duplex: 'half' });

test.runIf(seesOpenFiles).each(ROUTES)(
  'uploads to %s lie on disk, wait past their project’s share, and hold up no other project',
  async (path, headers, bodyOf) => {
    const [eager, school] = [await service.newProject(), await service.newProject()];
    const start = (client) => pause(client, path, headers, bodyOf(page(2 * MB)));
    const first = [start(eager), start(eager)];
    await eventually(() => spoolFiles() === 2);
    const later = [start(eager), start(eager)];
    expect(await start(school).finish()).toBeLessThan(300);
    expect(await eager.call('{ __typename }')).toBe('Query');
    await eventually(() => spoolFiles() === 2);

    for (const { hangUp } of first) hangUp();
    for (const status of await Promise.all(later.map(({ finish }) => finish()))) expect(status).toBeLessThan(300);
  },
);

test.each(ROUTES)('a chunked file past the limit is refused by %s', async (path, headers, bodyOf) => {
  const response = await chunked(await service.newProject(), path, headers, bodyOf(page(7 * MB)));
  expect([response.status, await response.text()]).toEqual([413, expect.stringContaining('6 MB')]);
});

test('an operation past 4 MB is refused however it is sent, and one under it runs', async () => {
  const operation = (bytes: number) => JSON.stringify({ query: '{ __typename }', variables: { a: 'x'.repeat(bytes) } });
  const send = async (bytes: number) => [
    await chunked(service.operator, '/graphql', { 'content-type': 'application/json' }, operation(bytes)),
    await chunked(service.operator, '/graphql', MULTIPART, multipart(part('operations', operation(bytes)))),
  ];
  for (const response of await send(4 * MB))
    expect([response.status, await response.text()]).toEqual([413, expect.stringContaining('4 MB')]);
  for (const response of await send(4 * MB - 100))
    expect(await response.json()).toEqual({ data: { __typename: 'Query' } });
});

test('each of several files in a request is stored to the byte', async () => {
  const admin = await service.newProject();
  const pages = [100, 70_000, MB, 10].map(page);
  const fields = pages.map((_, n) => `r${n}: uploadReference(input: { file: $f${n} }) { id }`);
  await admin.call(
    `mutation (${pages.map((_, n) => `$f${n}: File!`)}) { ${fields.join(' ')} }`,
    Object.fromEntries(pages.map((text, n) => [`f${n}`, fileOf(text, 'a.html')])),
  );
  const { nodes } = await admin.call('{ references { nodes { sha256 fileUrl } } }');
  expect(nodes).toHaveLength(pages.length);
  for (const [n, { sha256, fileUrl }] of nodes.reverse().entries()) {
    expect(sha256).toBe(createHash('sha256').update(pages[n]).digest('hex'));
    expect((await (await fetch(fileUrl)).text()) === pages[n]).toBe(true);
  }
});

test("a project's files come into memory as there is room, and another's do not wait for them", async () => {
  const [eager, school] = [await service.newProject(), await service.newProject()];
  const { engine } = service.services;
  const [gate, parse] = [createGate(), engine.parse];
  const spy = vi.spyOn(engine, 'parse').mockImplementation(async (file, ...rest) => {
    if (file.name === 'eager.html') await gate.pass();
    return parse(file, ...rest);
  });
  onTestFinished(() => spy.mockRestore());
  const send = (client, name: string) =>
    client.request(`/file-parser/v1/upload?filename=${name}`, { method: 'POST', body: page(MB) });

  const flood = [1, 2, 3].map(() => send(eager, 'eager.html'));
  await gate.reachedBy(1);
  expect((await send(school, 'school.html')).status).toBe(200);
  expect(gate.waiting).toBe(1);
  gate.open();
  expect((await Promise.all(flood)).map(({ status }) => status)).toEqual([200, 200, 200]);
});

test.runIf(seesOpenFiles)('an upload that falls silent is ended, and told why', async () => {
  const admin = await service.newProject();
  const timers = vi.spyOn(globalThis, 'setInterval');
  onTestFinished(() => timers.mockRestore());
  const { answer } = pause(admin, '/references', {}, page(70_000));
  await eventually(() => spoolFiles() === 1);
  const [aMinutePasses] = timers.mock.calls.find(([, ms]) => ms === 60_000);
  const ticking = setInterval(aMinutePasses, 20);
  onTestFinished(() => clearInterval(ticking));
  expect(await json(await answer())).toMatchObject({ status: 408, detail: expect.stringContaining('60 s') });
});

test('a multipart body that is cut short anywhere is refused', async () => {
  const admin = await service.newProject();
  const whole = viaGraphQL('<h1>One</h1>');
  for (let end = 0; end < whole.length - '--\r\n'.length; end += 3) {
    const response = await admin.request('/graphql', { method: 'POST', headers: MULTIPART, body: whole.slice(0, end) });
    expect([end, response.status, await response.text()]).toEqual([end, 400, expect.stringContaining('multipart')]);
  }
});

test.each([
  ['a JSON object', multipart(part('operations', '{'))],
  ['list of paths', viaGraphQL('a', '{"0":"variables.file"}')],
  ['which the request lacks', viaGraphQL('a', '{"1":["variables.file"]}')],
  ['no place for a file', viaGraphQL('a', '{"0":["variables.__proto__.file"]}')],
  [
    'no place for a file',
    multipart(part('operations', '{"a":[]}'), part('map', '{"0":["a.4000000000"]}'), part('0', 'a')),
  ],
  ['200 parts', multipart(...Array(201).fill(part('a', 'b')))],
])('a faulty multipart request is told "%s"', async (cause, body) => {
  const response = await service.operator.request('/graphql', { method: 'POST', headers: MULTIPART, body });
  expect((await response.json()).errors).toMatchObject([{ message: expect.stringContaining(cause) }]);
});

test("a file's name comes through a form as it was", async () => {
  const admin = await service.newProject();
  const name = 'The "Nile"\r\n100% %20 النيل.md';
  const file = markdownBook({ One: 'First.' }, name);
  const query = 'mutation ($file: File!) { uploadReference(input: { file: $file }) { fileName } }';
  expect(await admin.call(query, { file })).toEqual({ fileName: name });
});
