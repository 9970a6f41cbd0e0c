import { randomBytes } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { openS3Blobs } from '../../../src/store/blobs/s3-blobs.ts';

const BOOK = randomBytes(2 ** 20);

async function storeThat(answer: RequestListener, silenceMs?: number) {
  const server = createServer(answer);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const endpoint = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const credentials = { accessKeyId: 'test', secretAccessKey: 'test' };
  return openS3Blobs({ bucket: 'books', prefix: '', region: 'us-east-1', endpoint, credentials }, silenceMs);
}

const refuse = (response, status, code) =>
  response
    .writeHead(status, { 'content-type': 'application/xml' })
    .end(`<?xml version='1.0' encoding='UTF-8'?><Error><Code>${code}</Code><Message>${code}</Message></Error>`);

/** Starts GetObject's answer, and returns the bytes that are to follow. */
function startAnswer({ headers }, response, etag = '"1"') {
  if ((headers['if-match'] ?? etag) !== etag) return void refuse(response, 412, 'PreconditionFailed');
  const [, first, last] = /^bytes=(\d+)-(\d*)$/.exec(headers.range) ?? [];
  const [start, end] = [Number(first ?? 0), Number(last || BOOK.length - 1)];
  const range = first && { 'content-range': `bytes ${start}-${end}/${BOOK.length}` };
  response.writeHead(range ? 206 : 200, { etag, 'content-length': end - start + 1, ...range }).flushHeaders();
  return BOOK.subarray(start, end + 1);
}

test('slow downloads do not keep others from a store that is reached over plain HTTP', async () => {
  const blobs = await storeThat((_, response) => response.writeHead(200, { 'content-length': 2 }).write('a'));
  const opened = await Promise.all(Array.from({ length: 60 }, () => blobs.open('book.pdf')));
  for (const { stream } of opened) stream.destroy();
  expect(opened.map(({ size }) => size)).toEqual(Array(60).fill(2));
});

test.each([
  ['before its first byte', 0, undefined],
  ['inside a range', 1_000, { start: 7, end: 900_000 }],
])('a download that is paused %s, past the time-out, arrives whole', async (_, readFirst, range) => {
  const sockets = new EventEmitter();
  const blobs = await storeThat((request, response) => {
    const bytes = startAnswer(request, response);
    // As when the buffers on the way are full.
    if (request.headers['if-match']) response.end(bytes);
    else response.on('close', () => sockets.emit('closed')).write(bytes.subarray(0, 500_000));
  }, 1_000);
  const timedOut = once(sockets, 'closed');
  const { stream } = await blobs.open('book.pdf', range);
  if (readFirst) await once(stream, 'readable');
  await timedOut;
  expect((await buffer(stream)).equals(range ? BOOK.subarray(range.start, range.end + 1) : BOOK)).toBe(true);
});

test('a download goes on for as long as each connection brings something', async () => {
  const blobs = await storeThat((request, response) => {
    const bytes = startAnswer(request, response);
    if (bytes.length <= 10_000) response.end(bytes);
    else response.write(bytes.subarray(0, 300_000), () => response.socket.end());
  });
  expect(BOOK.equals(await blobs.get('book.pdf'))).toBe(true);
});

test('a download fails when the store falls silent, or the file changes under it', async () => {
  const silent = await storeThat(startAnswer, 300);
  await expect(silent.get('book.pdf')).rejects.toThrow('timed out');

  let version = 0;
  const changing = await storeThat((request, response) => {
    if (startAnswer(request, response, `"${version++}"`)) response.write('a', () => response.socket.end());
  });
  await expect(changing.get('book.pdf')).rejects.toThrow('PreconditionFailed');
});

test('a store may answer 404 to deleting what is gone, but not that the bucket is', async () => {
  await (await storeThat((_, response) => refuse(response, 404, 'NoSuchKey'))).delete(['gone', 'too']);
  const bucketless = await storeThat((_, response) => refuse(response, 404, 'NoSuchBucket'));
  await expect(bucketless.delete(['gone'])).rejects.toThrow('NoSuchBucket');
});
