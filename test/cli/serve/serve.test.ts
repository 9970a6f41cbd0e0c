import { once } from 'node:events';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { buildBooks, freshEnvironment, ingest, operatorAt, resultsOf, split } from '../../support/batch.ts';
import { createClient } from '../../support/client.ts';
import { spawnNode, startNode } from '../../support/node-process.ts';
import { startReceiver } from '../../support/receiver.ts';
import { scratchFolder } from '../../support/run-cli.ts';

test('the first start shows its admin key once, outside the log, even if it then fails', async () => {
  const env = { FASCICLE_DATA_DIR: await scratchFolder(), FASCICLE_ADMIN_KEY: '' };
  const failed = spawnNode({ ...env, PORT: new URL((await startReceiver()).url).port });
  expect(await failed.exited).toBe(1);
  expect(failed.stderr()).toContain('it is in use');
  const [key] = /fsk_\S+/.exec(failed.stderr());

  const node = await startNode(env);
  const { status, headers } = await createClient(node.url, key).request('/graphql?query={viewer{role}}', {
    headers: { origin: 'http://127.0.0.1:5173' },
  });
  expect([status, headers.get('access-control-allow-origin')]).toEqual([200, null]);
  expect(await node.kill('SIGINT')).toBe(0);
  expect(node.stderr().replace(/=\S+/, '=CODE')).toBe(
    `Fascicle is ready at ${node.url}/graphql\nOpen the console: ${node.url}/#sign-in=CODE\n`,
  );
  expect(JSON.stringify([failed.logs, node.logs])).not.toContain(key);
});

test('a second process on an embedded folder is refused while the first lives, even frozen', async () => {
  const env = await freshEnvironment({ embedded: true });
  const first = await startNode(env);
  void first.kill('SIGSTOP');
  const second = spawnNode(env);
  expect(await second.exited).toBe(1);
  expect(second.stderr()).toContain('Another process is using the embedded database');

  await first.kill('SIGKILL');
  expect((await fetch(`${(await startNode(env)).url}/readyz`)).status).toBe(200);
});

test('SIGTERM lets an upload and the jobs under way finish, cuts subscriptions, and loses nothing', async () => {
  const [late, ...books] = await buildBooks(5);
  const env = await freshEnvironment();
  const node = await startNode(env);
  const { headers } = operatorAt(node.url);
  const uploading = request(`${node.url}/references`, {
    method: 'POST',
    headers: { ...headers, expect: '100-continue' },
  });
  await once(uploading, 'continue');
  const stream = await fetch(`${node.url}/graphql?query=subscription{projectProgress{__typename}}`, {
    headers: { ...headers, accept: 'text/event-stream' },
  });
  expect(stream.status).toBe(200);
  const runs = await ingest(node.url, books);

  const exited = node.kill('SIGTERM');
  // Cut and not completed, or the client would not reconnect.
  await expect(stream.text()).rejects.toThrow();
  await expect(fetch(`${node.url}/readyz`)).rejects.toThrow();
  const [response] = await once(uploading.end(late), 'response');
  const { id } = (await json(response)) as { id: string };
  expect(await exited).toBe(0);

  const next = await startNode(env);
  const results = await resultsOf(next.url, [...runs, await split(next.url, id)]);
  expect(results.map(({ state }) => state)).toEqual(Array(5).fill('SUCCEEDED'));
  expect(await operatorAt(next.url).call('{ project { usage { pagesIngested pagesRetried } } }')).toEqual({
    usage: { pagesIngested: 60, pagesRetried: 0 },
  });
});
