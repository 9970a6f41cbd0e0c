import { once } from 'node:events';
import WebSocket from 'ws';

/** A graphql-ws connection without the library's client, for a test that must choose when it reads. */
export async function openRawSocket(url: string, headers: Record<string, string>) {
  const raw = new WebSocket(`${url.replace('http', 'ws')}/graphql`, 'graphql-transport-ws');
  await once(raw, 'open');
  raw.on('error', () => {}).send(JSON.stringify({ type: 'connection_init', payload: headers }));
  await once(raw, 'message');
  return {
    raw,
    subscribe: (id: string, query: string, variables?: object) =>
      raw.send(JSON.stringify({ id, type: 'subscribe', payload: { query, variables } })),
  };
}
