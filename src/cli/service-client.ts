import { setTimeout } from 'node:timers/promises';
import { type Client, createClient } from 'graphql-ws/client';
import WebSocket from 'ws';
import type { TypedDocumentString } from '../api/generated/operations.ts';
import { ERROR_CODES, FascicleError } from '../document/fascicle-error.ts';
import type { Additions } from '../workflows/references/add-details.ts';
import type { Details } from './ingest/read-manifest.ts';

const TOO_MANY_REQUESTS = 429;
/** With the client's back-off this outlasts a restart of the service. */
const RECONNECTIONS = 6;

/** The service cannot be reached, or is not Fascicle. No other book would fare better. */
export class ServiceDown extends Error {}

interface Fault {
  readonly message: string;
  readonly extensions?: { readonly code?: unknown };
}

interface Reply<Result> {
  readonly data?: Result | null;
  readonly errors?: readonly Fault[];
}

function errorOf({ message, extensions }: Fault): Error {
  const code = ERROR_CODES.find((known) => known === extensions?.code);
  return code ? new FascicleError(code, message) : new Error(message);
}

function dataOf<Result>({ data, errors: [fault] = [] }: Reply<Result>): Result {
  if (fault) throw errorOf(fault);
  return data as Result;
}

/** The public API of a running service, as any other client sees it. */
export class ServiceClient {
  readonly url: string;
  readonly #authorization: string;
  readonly #socket: Client;
  readonly #closed = new AbortController();

  constructor(url: string, key: string) {
    this.url = url;
    this.#authorization = `Bearer ${key}`;
    this.#socket = createClient({
      url: `${url.replace(/^http/, 'ws')}/graphql`,
      webSocketImpl: WebSocket,
      connectionParams: { authorization: this.#authorization },
      retryAttempts: RECONNECTIONS,
      shouldRetry: () => true,
      lazyCloseTimeout: 5000,
    });
  }

  async request<Result, Variables>(
    operation: TypedDocumentString<Result, Variables>,
    variables: Variables,
  ): Promise<Result> {
    const body = JSON.stringify({ query: String(operation), variables });
    return dataOf(await this.#post<Reply<Result>>('/graphql', body, { 'content-type': 'application/json' }));
  }

  async *subscribe<Result, Variables extends Record<string, unknown>>(
    operation: TypedDocumentString<Result, Variables>,
    variables: Variables,
  ): AsyncGenerator<Result> {
    this.#closed.signal.throwIfAborted();
    try {
      for await (const reply of this.#socket.iterate({ query: String(operation), variables }))
        yield dataOf(reply as Reply<Result>);
    } catch (error) {
      // graphql-ws throws a list for a refused operation, and the socket's own event for a lost connection.
      if (Array.isArray(error)) throw errorOf(error[0]);
      throw error instanceof Error && !('syscall' in error)
        ? error
        : new ServiceDown(`The connection to ${this.url} was lost.`);
    }
  }

  /** Streams a file from the disk to the service. */
  upload(
    file: Blob,
    filename: string,
    details: Details,
    password?: string,
  ): Promise<{ id: string; duplicate: boolean } & Additions> {
    const { title, language, metadata } = details;
    const fields = Object.entries({ filename, title, language, metadata: JSON.stringify(metadata) });
    const query = new URLSearchParams(fields.filter((field): field is [string, string] => field[1] !== undefined));
    const lock =
      password === undefined ? undefined : { 'x-document-password': `UTF-8''${encodeURIComponent(password)}` };
    return this.#post(`/references?${query}`, file, { 'content-type': 'application/octet-stream', ...lock });
  }

  async close(): Promise<void> {
    this.#closed.abort();
    await Promise.resolve(this.#socket.dispose()).catch(() => {});
  }

  async #post<T>(path: string, body: string | Blob, headers: Record<string, string>): Promise<T> {
    const request: RequestInit = {
      method: 'POST',
      body,
      headers: { ...headers, authorization: this.#authorization },
      // Its own signal, since fetch leaves a listener on the one that it is given.
      signal: AbortSignal.any([this.#closed.signal]),
      // Without these two, fetch keeps a copy of the whole body in case it is redirected.
      redirect: 'error',
      window: null,
    };
    const response = await fetch(this.url + path, request).catch(({ cause, message }) => {
      throw new ServiceDown(
        `Cannot reach ${this.url} (${cause?.code ?? cause?.message ?? message}). Is \`fascicle serve\` running?`,
      );
    });
    if (response.status === TOO_MANY_REQUESTS) {
      await response.body?.cancel();
      await setTimeout(1000 * (Number(response.headers.get('retry-after')) || 1));
      return this.#post(path, body, headers);
    }
    const reply = (await response.json().catch(() => null)) as { code?: string; detail?: string } | null;
    if (reply?.detail) throw errorOf({ message: reply.detail, extensions: reply });
    if (reply && (response.ok || 'errors' in reply)) return reply as T;
    throw new Error(`${this.url} answered ${response.status} ${response.statusText}, not as Fascicle would.`);
  }
}
