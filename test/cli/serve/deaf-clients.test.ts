import { once } from 'node:events';
import { request } from 'node:http';
import { expect, it, onTestFinished } from 'vitest';
import { createClient } from '../../support/client.ts';
import { createTestEnvironment } from '../../support/database.ts';
import { markdownBook } from '../../support/library.ts';
import { ADMIN_KEY, startNode } from '../../support/node-process.ts';
import { openRawSocket } from '../../support/raw-socket.ts';

it('clients that read none of their answers do not hold up a shutdown', async () => {
  const { env, remove } = await createTestEnvironment();
  onTestFinished(remove);
  // The node would wait this long for them, which is longer than a test may take.
  const node = await startNode({ ...env, FASCICLE_DRAIN_SECONDS: '3600' });
  const { ingest, headers } = createClient(node.url, ADMIN_KEY);
  await ingest(markdownBook({ Large: 'Many words go here.\n\n'.repeat(15_000), Small: 'Few.' }));
  const fields = Array.from({ length: 50 }, (_, n) => `m${n}: markdown`).join(' ');
  const query = `{ chapters { nodes { ${fields} } } }`;

  for (const accept of ['application/json', 'text/event-stream']) {
    const options = { method: 'POST', headers: { ...headers, accept, 'content-type': 'application/json' } };
    const [response] = await once(request(`${node.url}/graphql`, options).end(JSON.stringify({ query })), 'response');
    onTestFinished(() => response.destroy());
  }
  const { raw, subscribe } = await openRawSocket(node.url, headers);
  onTestFinished(() => raw.terminate());
  for (let n = 0; n < 100; n++) subscribe(String(n), query);
  await once(raw, 'message');
  raw.pause();

  expect(await node.kill('SIGTERM')).toBe(0);
});
