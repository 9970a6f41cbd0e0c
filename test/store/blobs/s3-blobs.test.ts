import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { openS3Blobs } from '../../../src/store/blobs/s3-blobs.ts';

test('slow downloads do not keep others from a store that is reached over plain HTTP', async () => {
  const server = createServer((_, response) => response.writeHead(200, { 'content-length': 2 }).write('a'));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const blobs = openS3Blobs({
    ...{ bucket: 'books', prefix: '', region: 'us-east-1' },
    endpoint: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    credentials: { accessKeyId: 'test', secretAccessKey: 'test' },
  });
  const opened = await Promise.all(Array.from({ length: 60 }, () => blobs.open('book.pdf')));
  for (const { stream } of opened) stream.destroy();
  expect(opened.map(({ size }) => size)).toEqual(Array(60).fill(2));
});
