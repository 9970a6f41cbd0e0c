import type { MessagePort } from 'node:worker_threads';
import type { PGlite } from '@electric-sql/pglite';
import { Mutex } from 'async-mutex';
import { afterRunning } from '../../../document/running-time.ts';
import { PreparedStatements } from './prepared-statements.ts';
import {
  AUTHENTICATION_OK,
  EMPTY_QUERY,
  FROM_CLIENT,
  FROM_SERVER,
  messagesIn,
  READY_AND_IDLE,
  ROLLBACK,
  simpleQuery,
  stringsOf,
  tagOf,
} from './wire.ts';

/** A transaction that sits idle this long while others wait has most likely deadlocked by using the pool. */
const IDLE_IN_TRANSACTION_MS = 20_000;

/** A notification starts with its sender's. */
const PROCESS_ID_BYTES = 4;

interface Client {
  readonly port: MessagePort;
  readonly channels: Set<string>;
  synchronousCommit: string;
  /** Set while the session is this client's. */
  release: (() => void) | null;
  stopIdleWatch?: () => void;
}

/** Lends PGlite's one session to many clients in turn, each for a whole statement or transaction. */
export class Bridge {
  readonly #pglite: PGlite;
  readonly #session = new Mutex();
  readonly #clients = new Set<Client>();
  readonly #prepared = new PreparedStatements();
  #synchronousCommit = 'on';
  #waiting = 0;

  constructor(pglite: PGlite) {
    this.#pglite = pglite;
  }

  accept(port: MessagePort): void {
    const client: Client = { port, channels: new Set(), synchronousCommit: 'on', release: null };
    const unsent: Uint8Array[] = [];
    let turn = Promise.resolve();
    this.#clients.add(client);

    port.on('message', (messages: Uint8Array[]) => {
      for (const message of messages) {
        const tag = tagOf(message);
        if (tag === FROM_CLIENT.startup) send(port, [AUTHENTICATION_OK, READY_AND_IDLE]);
        else if (tag !== FROM_CLIENT.end) unsent.push(tag === FROM_CLIENT.query ? noteState(client, message) : message);
        // Only a simple query and a Sync ask for an answer.
        if (tag === FROM_CLIENT.query || tag === FROM_CLIENT.sync) {
          const request = unsent.splice(0);
          turn = turn.then(() => this.#serve(client, request));
        }
      }
    });
    port.on('close', () => {
      this.#clients.delete(client);
      turn = turn.then(() => (client.release ? this.#serve(client, [ROLLBACK]) : undefined));
    });
  }

  async close(): Promise<void> {
    for (const { port } of this.#clients) port.close();
    await this.#session.runExclusive(() => this.#pglite.close());
  }

  async #serve(client: Client, request: readonly Uint8Array[]): Promise<void> {
    client.stopIdleWatch?.();
    this.#waiting++;
    client.release ??= await this.#session.acquire();
    this.#waiting--;

    if (client.synchronousCommit !== this.#synchronousCommit) {
      this.#synchronousCommit = client.synchronousCommit;
      await this.#execute([simpleQuery(`set synchronous_commit = ${client.synchronousCommit}`)]);
    }
    const answer = await this.#execute(request);
    send(client.port, answer);
    if (answer.at(-1)?.equals(READY_AND_IDLE)) {
      client.release();
      client.release = null;
    } else {
      this.#watchIdle(client);
    }
  }

  #watchIdle(client: Client): void {
    client.stopIdleWatch = afterRunning(IDLE_IN_TRANSACTION_MS, () =>
      this.#waiting > 0 ? client.port.close() : this.#watchIdle(client),
    );
  }

  /** Returns the answer without its notifications, which go to those who listen. */
  async #execute(request: readonly Uint8Array[]): Promise<Buffer[]> {
    const chunks: Uint8Array[] = [];
    await this.#pglite.execProtocolRawStream(Buffer.concat(this.#prepared.rewrite(request)), {
      syncToFs: false,
      onRawData: (bytes) => chunks.push(bytes.slice()),
    });

    const answer: Buffer[] = [];
    for (const message of messagesIn(Buffer.concat(chunks))) {
      if (tagOf(message) === FROM_SERVER.error) {
        throwIfFatal(message);
        this.#prepared.forgetLast();
      }
      if (tagOf(message) === FROM_SERVER.notification) this.#notify(message);
      else answer.push(message);
    }
    return answer;
  }

  #notify(notification: Buffer): void {
    const [channel = ''] = stringsOf(notification, PROCESS_ID_BYTES);
    for (const { port, channels } of this.#clients) if (channels.has(channel)) send(port, [notification]);
  }
}

function send(port: MessagePort, messages: readonly Buffer[]): void {
  const bytes = new Uint8Array(Buffer.concat(messages));
  port.postMessage(bytes, [bytes.buffer]);
}

/** Keeps for one client what would hold for all if it reached the session: how it commits, and what it listens to. */
function noteState(client: Client, query: Uint8Array): Uint8Array {
  const { channels } = client;
  const [text = ''] = stringsOf(query);
  const commit = /^set synchronous_commit = (on|off)$/.exec(text)?.[1];
  if (commit) {
    client.synchronousCommit = commit;
    return EMPTY_QUERY;
  }
  const verb = /^(un)?listen\b/i.exec(text);
  if (!verb) return query;
  for (const [, channel = ''] of text.matchAll(/listen\s+"?([^\s";]+)/gi)) {
    if (verb[1]) channels.delete(channel);
    else channels.add(channel);
  }
  return verb[1] ? EMPTY_QUERY : query;
}

/** PostgreSQL would end the session here. PGlite carries on, with state that cannot be trusted. */
function throwIfFatal(error: Buffer): void {
  const fields = stringsOf(error);
  if (fields.includes('VPANIC') || fields.includes('VFATAL')) {
    throw new Error(`The embedded database stopped: ${fields.find((field) => field.startsWith('M'))?.slice(1)}`);
  }
}
