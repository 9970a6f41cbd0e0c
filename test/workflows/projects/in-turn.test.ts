import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { tmpdir } from 'node:os';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createRouter } from '../../../src/api/http/router.ts';
import { inTurn } from '../../../src/workflows/projects/in-turn.ts';
import { createGate, eventually } from '../../support/service.ts';

const caller = (hangUp = new AbortController().signal) => ({
  services: { settings: { jobs: 1 } },
  viewer: { projectId: 'project', concurrentJobs: null },
  hangUp,
});

test('a caller who hangs up leaves the line at once, and those behind keep their turns', async () => {
  const gate = createGate();
  const leaving = new AbortController();
  const unwanted = vi.fn();

  const first = inTurn(caller(), () => gate.pass());
  const second = inTurn(caller(leaving.signal), unwanted);
  const third = inTurn(caller(), async () => 'done');
  await gate.reachedBy(1);
  leaving.abort();
  await expect(second).rejects.toMatchObject({ name: 'AbortError' });

  gate.open();
  await first;
  expect(await third).toBe('done');
  expect(unwanted).not.toHaveBeenCalled();
});

test('a request that hangs up in the line is freed before its turn comes', async () => {
  setFlagsFromString('--expose-gc');
  const collectGarbage = runInNewContext('gc');
  const gate = createGate();
  onTestFinished(gate.open);
  inTurn(caller(), () => gate.pass());

  // An upload's bytes live as long as its request does.
  let waiting: WeakRef<object> | undefined;
  function handle({ request, hangUp }) {
    waiting = new WeakRef(request);
    return inTurn(caller(hangUp), async () => {});
  }
  const routes = [{ method: 'POST', path: '/', access: 'PUBLIC', handle }];
  const server = createServer(createRouter({ settings: { dataDir: tmpdir() } }, {}, routes)).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');

  const upload = request({ host: '127.0.0.1', port: server.address().port, method: 'POST' }).end('a file');
  await eventually(() => waiting);
  await once(upload.destroy(), 'error');
  await eventually(() => {
    collectGarbage();
    return waiting.deref() === undefined;
  });
});
