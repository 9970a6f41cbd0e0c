import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, beforeEach, expect, test, vi } from 'vitest';
import { inDatabaseShare, noteActivity } from '../../../src/workflows/projects/share-database.ts';

const pass = (ms: number) => vi.advanceTimersByTimeAsync(ms);
beforeAll(() => void vi.useFakeTimers());
beforeEach(() => pass(10_000));
afterAll(() => void vi.useRealTimers());

/** When each of three writes of 100 ms begins. */
async function starts(database: object) {
  const [projectId, zero] = [randomUUID(), performance.now()];
  const began: number[] = [];
  const write = () => began.push(performance.now() - zero) && new Promise((end) => setTimeout(end, 100));
  for (const _ of [1, 2, 3]) inDatabaseShare({ settings: { database } }, projectId, write);
  await pass(1000);
  return began;
}

test("a lone project's writes follow one another without a gap", async () => {
  expect(await starts({ folder: 'embedded' })).toEqual([0, 100, 200]);
});

test('they leave the embedded database free for half of the time while another project is active', async () => {
  const requests = setInterval(() => noteActivity('school'), 50);
  expect(await starts({ folder: 'embedded' })).toEqual([0, 200, 400]);
  clearInterval(requests);
});

test('on a server they run side by side', async () => {
  noteActivity('school');
  expect(await starts({ url: 'postgres://' })).toEqual([0, 0, 0]);
});
