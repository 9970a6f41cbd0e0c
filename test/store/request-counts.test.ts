import { expect, onTestFinished, test } from 'vitest';
import { countRequests } from '../../src/store/request-counts.ts';
import { createTestDatabase } from '../support/database.ts';
import { addProject } from '../support/project.ts';

test("a spent allowance comes back at the allowed rate, and never to more than a minute's", async () => {
  const { db, pool, close } = await createTestDatabase();
  onTestFinished(close);
  const projectId = await addProject(db);
  const wait = (time: string) => pool.query('update request_counts set counted_at = counted_at - $1::interval', [time]);
  const served = async () => {
    const waits = await Promise.all([1, 2, 3, 4].map(() => countRequests(db, projectId, 1, 2)));
    expect(Math.max(...waits)).toBeLessThanOrEqual(30);
    return waits.filter((seconds) => seconds === 0).length;
  };

  expect(await served()).toBe(2);
  await wait('30 s');
  expect(await served()).toBe(1);
  await wait('1 h');
  expect(await served()).toBe(2);
});
