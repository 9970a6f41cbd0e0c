import { setImmediate } from 'node:timers/promises';
import { expect, it, vi } from 'vitest';
import { gather } from '../../../src/workflows/runs/gather.ts';

const double = async (items: readonly number[]) => {
  if (items.includes(13)) throw new Error('Unlucky.');
  return items.map((item) => item * 2);
};

it("handles one key's items together, and gives each its own result", async () => {
  const handle = vi.fn(double);
  const add = gather({ waitMs: 60_000, size: 9 }, handle);
  expect(await Promise.all([add('a', 1), add('b', 2, true), add('a', 3, true), add('a', 4, true)])).toEqual([
    2, 4, 6, 8,
  ]);
  expect(handle.mock.calls).toEqual([[[2]], [[1, 3, 4]]]);
});

it('does not keep a full batch waiting', async () => {
  const add = gather({ waitMs: 60_000, size: 2 }, double);
  expect(await Promise.all([add('a', 1), add('a', 2)])).toEqual([2, 4]);
});

it('counts a heavy item as several', async () => {
  const add = gather({ waitMs: 60_000, size: 5, weightOf: (item: number) => item }, double);
  expect(await Promise.all([add('a', 1), add('a', 4)])).toEqual([2, 8]);
});

it('goes on gathering while the batch before is handled', async () => {
  let finish = () => {};
  const slow = (items: readonly number[]) => new Promise<number[]>((resolve) => (finish = () => resolve([...items])));
  const handle = vi.fn(double).mockImplementationOnce(slow);
  const add = gather({ waitMs: 0, size: 1 }, handle);
  const results = [add('a', 1)];
  for (const item of [2, 3]) {
    await setImmediate();
    results.push(add('a', item));
  }
  finish();
  await Promise.all(results);
  expect(handle.mock.calls).toEqual([[[1]], [[2, 3]]]);
});

it('lets no item fail for another', async () => {
  const add = gather({ waitMs: 0, size: 9 }, double);
  expect(await Promise.allSettled([add('a', 1), add('a', 13)])).toMatchObject([{ value: 2 }, { status: 'rejected' }]);
});
