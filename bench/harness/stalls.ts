import { once } from 'node:events';
import { type AddressInfo, createServer, type Socket } from 'node:net';
import type { Bench } from './case.ts';
import type { Timing } from './timing.ts';

/**
 * Loaded into the service's main thread, where a timer notes the longest gap between its own calls, and the most CPU time
 * that the thread used in one. Asked through the socket, it tells them and starts afresh.
 */
const probe = (port: number): string => `
  import { readFileSync } from 'node:fs';
  import { connect } from 'node:net';
  import { isMainThread } from 'node:worker_threads';
  if (isMainThread) {
    const clocks = () => [performance.now(), parseInt(readFileSync('/proc/thread-self/schedstat', 'utf8')) / 1e6];
    let [last, longest] = [clocks(), [0, 0]];
    const look = () => {
      const now = clocks();
      longest = longest.map((most, i) => Math.max(most, now[i] - last[i]));
      last = now;
    };
    setInterval(look, 2).unref();
    const socket = connect(${port}, '127.0.0.1').unref().on('error', () => {}).on('data', () => {
      look();
      socket.write(JSON.stringify({ ms: longest[0], cpuMs: longest[1] }));
      longest = [0, 0];
    });
  }`;

export interface StallWatch {
  /** For the service that is to be watched. */
  readonly settings: Readonly<Record<string, string>>;
  /** The longest turn of its event loop since the last call. */
  longest(): Promise<Timing>;
}

export async function watchStalls(bench: Bench): Promise<StallWatch> {
  const server = createServer().listen(0, '127.0.0.1');
  bench.defer(() => server.close());
  await once(server, 'listening');
  const connected = once(server, 'connection') as Promise<[Socket]>;
  const source = Buffer.from(probe((server.address() as AddressInfo).port)).toString('base64');
  return {
    settings: { NODE_OPTIONS: `--import=data:text/javascript;base64,${source}` },
    async longest() {
      const [socket] = await connected;
      socket.write('?');
      return JSON.parse(String(await once(socket, 'data')));
    },
  };
}
