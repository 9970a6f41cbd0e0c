import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  buildBooks,
  CHAPTERS,
  expectEachEventOnce,
  freshEnvironment,
  operatorAt,
  resultsOf,
  split,
  undisturbedResults,
  upload,
} from '../../support/batch.ts';
import { startNode } from '../../support/node-process.ts';

const KILLS = 20;

/** A moment is counted in finished jobs first, so that it falls amid the work on a machine of any speed. */
const MOMENTS = fc.sample(fc.record({ jobs: fc.nat(CHAPTERS - 1), fraction: fc.nat(100) }), {
  seed: 4,
  numRuns: KILLS,
  unbiased: true,
});

test('after kill -9 at 20 random moments, every acknowledged book ends as if undisturbed', {
  timeout: 1_800_000,
}, async () => {
  const books = await buildBooks(KILLS);
  const env = await freshEnvironment();
  const acknowledged: { reference?: string; run?: string }[] = books.map(() => ({}));
  const send = async (url: string, index: number) => {
    acknowledged[index].reference ??= await upload(url, books[index]);
    acknowledged[index].run ??= await split(url, acknowledged[index].reference);
  };

  for (const [index, { jobs, fraction }] of MOMENTS.entries()) {
    const node = await startNode(env);
    const sending = send(node.url, index).catch(() => {});
    // Left to race, the jobs of earlier rounds can bring every kill before the upload's answer.
    if (index % 2 === 0) await sending;
    if (jobs > 0) await node.logged('An attempt ended', jobs);
    await sleep(fraction * (jobs > 0 ? 0.2 : 6));
    expect(await node.kill()).toBe('SIGKILL');
    await sending;
  }
  expect(acknowledged.filter(({ run }) => run).length).toBeGreaterThanOrEqual(KILLS / 2);

  // What was never acknowledged is sent again, as a client would.
  const { url } = await startNode(env);
  for (const index of books.keys()) await send(url, index);
  const runs = acknowledged.map(({ run }) => run);
  const expected = await undisturbedResults(books);
  expect(await resultsOf(url, runs)).toEqual(expected);
  await expectEachEventOnce(url, runs);

  const exported = await operatorAt(url).request('/exports/chunks.jsonl');
  const served = (await exported.text())
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line).contentHash);
  const wanted = expected.flatMap(({ chapters }) =>
    chapters.flatMap(({ chunks }) => chunks.map((chunk) => chunk.contentHash)),
  );
  expect(served.sort()).toEqual(wanted.sort());
});
