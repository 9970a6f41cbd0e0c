import { type Client, createClient } from 'graphql-ws';
import { useEffect } from 'react';
import { ProjectNewsDocument, RunNewsDocument } from '../generated/operations.ts';
import { createStore } from '../ui/store.ts';
import { queryClient } from './query-client.ts';
import { apiKey, authorization } from './session.ts';

const REFRESH_GAP_MS = 400;
const LONGEST_RETRY_MS = 5_000;
const PING_MS = 10_000;

export const connected = createStore(true);

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

let stale = false;
let reading = false;

/** News is only a cue to read again, so none can be missed or misapplied. A burst costs one read at a time. */
async function onNews(): Promise<void> {
  stale = true;
  if (reading) return;
  reading = true;
  while (stale) {
    // A read that is under way may have begun before the change: it is waited for, and made again.
    stale = queryClient.isFetching({ type: 'active', predicate: (query) => !query.isStatic() }) > 0;
    await queryClient.invalidateQueries(undefined, { cancelRefetch: false });
    await pause(REFRESH_GAP_MS);
  }
  reading = false;
}

let pongTimer: ReturnType<typeof setTimeout> | undefined;

export const socket: Client = createClient({
  url: `${location.origin.replace('http', 'ws')}/graphql`,
  connectionParams: () => authorization(),
  retryAttempts: Number.POSITIVE_INFINITY,
  shouldRetry: () => apiKey.get() !== null,
  retryWait: (retries) => pause(Math.min(LONGEST_RETRY_MS, 500 * 2 ** retries)),
  keepAlive: PING_MS,
  on: {
    connected(_socket, _payload, wasRetry) {
      connected.set(true);
      if (wasRetry) void onNews();
    },
    closed(event) {
      clearTimeout(pongTimer);
      if ((event as CloseEvent).code !== 1000) connected.set(false);
    },
    // A connection that a sleeping laptop or a proxy dropped never says so.
    ping(received) {
      if (!received) pongTimer = setTimeout(() => socket.terminate(), PING_MS);
    },
    pong: (received) => received && clearTimeout(pongTimer),
  },
});

// A socket keeps the key that it was opened with.
apiKey.subscribe(() => socket.terminate());

/** Subscribes until told to stop, and again after an error such as a refusal for the request rate. */
function follow(query: string, variables: Record<string, unknown>): () => void {
  let retry: ReturnType<typeof setTimeout> | undefined;
  let stop = socket.subscribe(
    { query, variables },
    {
      next: onNews,
      complete: () => {},
      error() {
        void onNews();
        retry = setTimeout(() => {
          stop = follow(query, variables);
        }, LONGEST_RETRY_MS);
      },
    },
  );
  return () => {
    clearTimeout(retry);
    stop();
  };
}

export function useProjectNews(): void {
  useEffect(() => follow(ProjectNewsDocument.toString(), {}), []);
}

/** Follows each chapter or section of a run, for as long as it has work to do. */
export function useRunNews({ id, state }: { id: string; state: string }): void {
  const running = state === 'RUNNING';
  useEffect(() => (running ? follow(RunNewsDocument.toString(), { runId: id }) : undefined), [id, running]);
}
