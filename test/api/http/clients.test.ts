import { execFile, spawnSync } from 'node:child_process';
import { writeFile } from 'node:fs/promises';
import { connect } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { chapterBook, markdownBook } from '../../support/library.ts';
import { scratchFolder } from '../../support/run-cli.ts';
import { startTestService, type TestService } from '../../support/service.ts';

let service: TestService;
beforeAll(async () => {
  service = await startTestService();
});
afterAll(() => service.stop());

function sendRaw(request: string) {
  const socket = connect(Number(new URL(service.url).port), '127.0.0.1');
  socket.write(request);
  return text(socket);
}

test('a request that offers HTTP/2 is answered in HTTP/1.1, with its body', async () => {
  const body = '{"query":"{ __typename }"}';
  const head = [
    'POST /graphql HTTP/1.1',
    'host: localhost',
    'connection: Upgrade, HTTP2-Settings, close',
    'upgrade: h2c',
    'http2-settings: AAEAAEAAAAIAAAAB',
    `authorization: ${service.operator.headers.authorization}`,
    'content-type: application/json',
    `content-length: ${body.length}`,
  ];
  expect(await sendRaw(`${head.join('\r\n')}\r\n\r\n${body}`)).toMatch(/^HTTP\/1.1 200.*"__typename":"Query"/s);
});

const JAVA_CLIENT = `
import java.net.*;
import java.net.http.*;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.file.*;

public class Client {
  public static void main(String[] args) throws Exception {
    var client = HttpClient.newHttpClient();
    var book = Files.readAllBytes(Path.of(args[2]));
    var upload = HttpRequest.newBuilder(URI.create(args[0] + "/references"))
        .header("x-document-password", "UTF-8''caf%C3%A9");
    for (var request : new HttpRequest.Builder[] {
      HttpRequest.newBuilder(URI.create(args[0] + "/file-parser/v1/info")),
      upload.copy().expectContinue(true).POST(BodyPublishers.ofByteArray(book)),
      upload.copy().POST(BodyPublishers.ofInputStream(() -> new java.io.ByteArrayInputStream(book))),
      HttpRequest.newBuilder(URI.create(args[0] + "/graphql")).header("content-type", "application/graphql")
          .POST(BodyPublishers.ofString("{ references { totalCount } }")),
    }) {
      var answer = client.send(request.header("authorization", args[1]).build(), HttpResponse.BodyHandlers.ofString());
      System.out.println(answer.statusCode() + " " + answer.body());
    }
  }
}`;

test.runIf(spawnSync('javac', ['-version']).status === 0)("Java's client works as it comes", async () => {
  const [folder, admin] = [await scratchFolder(), await service.newProject()];
  const book = Buffer.from(await (await chapterBook({ password: 'café' })).arrayBuffer());
  await writeFile(join(folder, 'book.pdf'), book);
  await writeFile(join(folder, 'Client.java'), JAVA_CLIENT);
  const args = ['Client.java', service.url, admin.headers.authorization, 'book.pdf'];
  const { stdout } = await promisify(execFile)('java', args, { cwd: folder });
  expect(stdout.trim().split('\n')).toEqual([
    expect.stringMatching(/^200 .*supported_extensions/),
    expect.stringMatching(/^201 .*"pageCount":9/),
    expect.stringMatching(/^200 .*"duplicate":true/),
    '200 {"data":{"references":{"totalCount":1}}}',
  ]);
});

test.each([
  ['Latin-1', 'café 100%', 'café 100%'],
  ['UTF-8', 'café 100%', Buffer.from('café 100%').toString('latin1')],
  ['percent-encoding', ' سر ', `UTF-8''${encodeURIComponent(' سر ')}`],
])('a password in a header may be in %s', async (_, password, header) => {
  const admin = await service.newProject();
  const init = { method: 'POST', body: await chapterBook({ password }), headers: { 'x-document-password': header } };
  expect((await admin.request('/references', init)).status).toBe(201);
  expect((await admin.request('/file-parser/v1/upload?filename=a.pdf', init)).status).toBe(200);
});

test('metadata in a URL is taken up to its limit in any script, and past it is told why not', async () => {
  const admin = await service.newProject();
  async function upload(length: number) {
    const query = new URLSearchParams({
      metadata: JSON.stringify({ a: '語'.repeat(length) }),
      title: '語'.repeat(500),
    });
    const response = await admin.request(`/references?filename=a.md&${query}`, {
      method: 'POST',
      body: markdownBook({ One: 'Some words. '.repeat(100_000) }),
    });
    return [response.status, (await response.json()).detail];
  }
  expect(await upload(16_384 - '{"a":""}'.length)).toEqual([201, undefined]);
  expect(await upload(16_384)).toEqual([400, expect.stringMatching(/metadata.*16,?384/)]);
  expect(await upload(100_000)).toEqual([431, expect.stringContaining('160 KB')]);
});

test('a request that is not HTTP is told so', async () => {
  expect(await sendRaw('GET /a b HTTP/1.1\r\n\r\n')).toMatch(/^HTTP\/1.1 400.*"code":"BAD_USER_INPUT"/s);
});
