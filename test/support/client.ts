import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
import { createClient as createSseClient } from 'graphql-sse';
import { createClient as createWsClient } from 'graphql-ws';
import WebSocket from 'ws';
import {
  IngestionProgressDocument,
  RunChaptersDocument,
  SplitReferenceDocument,
  type SplitReferenceInput,
  UploadReferenceDocument,
  type UploadReferenceInput,
} from '../../src/api/generated/operations.ts';

// biome-ignore lint/suspicious/noExplicitAny: an operation written as a plain string has no types
type Untyped = any;
type Operation<Result, Variables> = DocumentTypeDecoration<Result, Variables> | string;
type Answer<Result> = {
  data?: unknown;
  errors?: readonly { message: string; extensions?: Record<string, unknown> }[];
} & Partial<Record<never, Result>>;

export type TestClient = ReturnType<typeof createClient>;

/** The operation's one root field, or its first error with that error's code. */
function fieldOf<Result>({ data, errors }: Answer<Result>): Result[keyof Result] {
  if (errors?.[0]) throw Object.assign(new Error(errors[0].message), { code: errors[0].extensions?.code });
  return Object.values(data as object)[0];
}

function bodyOf(query: string, variables: object) {
  const files = new Map<string, Blob>();
  const find = (value: unknown, path: string) => {
    if (value instanceof Blob) files.set(path, value);
    else if (value && typeof value === 'object')
      for (const [key, inner] of Object.entries(value)) find(inner, `${path}.${key}`);
  };
  find(variables, 'variables');
  const operations = JSON.stringify({ query, variables }, (_key, value) => (value instanceof Blob ? null : value));
  if (files.size === 0) return new Blob([operations], { type: 'application/json' });
  const form = new FormData();
  form.set('operations', operations);
  form.set('map', JSON.stringify({ ...[...files.keys()].map((path) => [path]) }));
  for (const [index, file] of [...files.values()].entries()) form.set(String(index), file);
  return form;
}

export function createClient(url: string, key: string | null) {
  const headers: Record<string, string> = key ? { authorization: `Bearer ${key}` } : {};
  const request = (path: string, init: RequestInit = {}) =>
    fetch(new URL(path, url), { ...init, headers: { ...headers, ...init.headers } });

  async function call<Result = Untyped, Variables = Untyped>(
    operation: Operation<Result, Variables>,
    variables?: Variables,
  ) {
    const response = await request('/graphql', { method: 'POST', body: bodyOf(String(operation), variables ?? {}) });
    return fieldOf<Result>((await response.json()) as Answer<Result>);
  }

  async function* subscribe<Result = Untyped, Variables = Untyped>(
    operation: Operation<Result, Variables>,
    variables: Variables,
    transport: 'sse' | 'ws' = 'sse',
  ) {
    const client =
      transport === 'sse'
        ? createSseClient({ url: `${url}/graphql`, headers, retryAttempts: 0 })
        : createWsClient({
            url: `${url.replace('http', 'ws')}/graphql`,
            webSocketImpl: WebSocket,
            connectionParams: headers,
            retryAttempts: 0,
          });
    try {
      for await (const answer of client.iterate({ query: String(operation), variables: { ...(variables as object) } }))
        yield fieldOf<Result>(answer);
    } catch (error) {
      // graphql-ws throws an operation's errors as they are.
      if (Array.isArray(error)) fieldOf({ errors: error });
      throw error;
    } finally {
      client.dispose();
    }
  }

  async function read(runId: string) {
    const run = await call(RunChaptersDocument, { runId });
    return { ...run, chapters: run.chapters.nodes };
  }

  /** The run and its chapters, once it has nothing left to do but wait for a person. */
  async function settled(runId: string) {
    for await (const { run } of subscribe(IngestionProgressDocument, { runId })) if (run.state !== 'RUNNING') break;
    return read(runId);
  }

  const upload = (file: Blob, details: Partial<UploadReferenceInput> = {}) =>
    call(UploadReferenceDocument, { input: { file, ...details } });
  const split = (referenceId: string, options: Partial<SplitReferenceInput> = {}) =>
    call(SplitReferenceDocument, { input: { referenceId, ...options } });

  async function ingest(
    file: Blob,
    options: Partial<SplitReferenceInput> = {},
    details: Partial<UploadReferenceInput> = {},
  ) {
    const { id: referenceId } = await upload(file, details);
    return { referenceId, ...(await settled((await split(referenceId, options)).id)) };
  }

  return { headers, request, call, subscribe, read, settled, upload, split, ingest };
}

export async function collect<T>(events: AsyncIterable<T>) {
  const all: T[] = [];
  for await (const event of events) all.push(event);
  return all;
}

/** A chapter as an edit names it. */
export const seen = ({ id, revision }: { id: string; revision: number }) => ({ id, revision });
