import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

/** A webhook endpoint on loopback, for one test. `statusOf` is given the number of requests so far. */
export async function startReceiver(statusOf = (_count: number) => 204) {
  const requests: { path: string; headers: IncomingHttpHeaders; body: string }[] = [];
  const server = createServer(async (request, response) => {
    const body = await text(request).catch(() => null);
    if (body !== null) requests.push({ path: request.url, headers: request.headers, body });
    response.writeHead(statusOf(requests.length), { location: '/elsewhere' }).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/hook`, requests };
}
