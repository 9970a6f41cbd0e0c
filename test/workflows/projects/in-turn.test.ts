import { expect, test, vi } from 'vitest';
import { inTurn } from '../../../src/workflows/projects/in-turn.ts';
import { createGate } from '../../support/service.ts';

test('a caller who hangs up leaves the line at once, and those behind keep their turns', async () => {
  const caller = (hangUp = new AbortController().signal) => ({
    services: { settings: { jobs: 1 } },
    viewer: { projectId: 'project', concurrentJobs: null },
    hangUp,
  });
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
