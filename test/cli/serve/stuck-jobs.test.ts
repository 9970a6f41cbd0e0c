import { expect, test } from 'vitest';
import { fromGlobalId } from '../../../src/store/ids.ts';
import { buildBooks, freshEnvironment, operatorAt, resultsOf, split, upload } from '../../support/batch.ts';
import { postgresUrl } from '../../support/database.ts';
import { spawnNode, startNode } from '../../support/node-process.ts';

const idsOf = (references: readonly string[]) => references.map((id) => fromGlobalId('Reference', id)).join();

/** A node that is stuck in the analyses of three books, in a project that allows no retry. */
async function stuckNode() {
  const env = {
    ...(await freshEnvironment()),
    NODE_OPTIONS: `--import ${new URL('on-open.mjs', import.meta.url)}`,
    FASCICLE_JOBS: '6',
    FASCICLE_DRAIN_SECONDS: '1',
  };
  const first = await startNode(env);
  await operatorAt(first.url).call('mutation { setProjectLimits(input: { retryBudget: 0 }) { id } }');
  const references = await Promise.all((await buildBooks(3)).map((book) => upload(first.url, book)));
  await first.kill();

  const node = await startNode({ ...env, ENDLESS_REFERENCES: idsOf(references) });
  const runs: string[] = [];
  for (const reference of references) runs.push(await split(node.url, reference));
  await node.logged('Stuck', 3);
  return { env, node, references, runs };
}

const statesOf = async (url: string, runs: readonly string[]) => (await resultsOf(url, runs)).map(({ state }) => state);

test('jobs that outlast the drain are handed back, and the next node finishes them', async () => {
  const { env, node, runs } = await stuckNode();
  expect(await node.kill('SIGTERM')).toBe(0);
  expect(await statesOf((await startNode(env)).url, runs)).toEqual(['SUCCEEDED', 'SUCCEEDED', 'SUCCEEDED']);
});

test.runIf(postgresUrl)("a killed worker's jobs run again on another within 30 seconds", async () => {
  const { env, node, runs } = await stuckNode();
  const survivor = await startNode(env);
  const killedAt = Date.now();
  await node.kill();
  expect(await statesOf(survivor.url, runs)).toEqual(['SUCCEEDED', 'SUCCEEDED', 'SUCCEEDED']);

  const analyses = survivor.logs.filter(({ task, outcome }) => task === 'analyse_run' && outcome === 'succeeded');
  const waits = analyses.map(({ time, ms }) => Date.parse(time) - ms - killedAt);
  expect(waits).toHaveLength(3);
  expect(Math.min(...waits)).toBeGreaterThan(0);
  expect(Math.max(...waits)).toBeLessThan(30_000);
});

test('a file that kills its worker process fails alone', async () => {
  const { env, node, references, runs } = await stuckNode();
  await node.kill('SIGTERM');
  const deadly = { ...env, FATAL_REFERENCES: idsOf(references.slice(0, 1)) };

  // It dies twice with the other two under way, and then with nothing beside it.
  const crowded = { ...deadly, ENDLESS_REFERENCES: idsOf(references.slice(1)) };
  for (const _ of [1, 2]) expect(await spawnNode(crowded).exited).toBe('SIGKILL');
  expect(await spawnNode(deadly).exited).toBe('SIGKILL');

  const last = await startNode(deadly);
  expect(await statesOf(last.url, runs)).toEqual(['FAILED', 'SUCCEEDED', 'SUCCEEDED']);
  expect(await last.logged('A job failed for good')).toMatchObject({
    runId: fromGlobalId('SplitRun', runs[0]),
    err: { message: 'The process stopped while it worked on this.' },
  });
});
