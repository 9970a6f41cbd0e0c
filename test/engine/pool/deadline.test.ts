import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Deadline } from '../../../src/engine/pool/deadline.ts';
import { standStill } from '../../support/stand-still.ts';

test("a pause of the process does not use up a task's time, and running does", async () => {
  const { signal } = new Deadline(1000, undefined);
  standStill(1100);
  await sleep(1);
  expect(signal.aborted).toBe(false);
  await once(signal, 'abort');
});
