import { setTimeout as sleep } from 'node:timers/promises';
import * as api from '../../src/api/generated/operations.ts';
import { type Bench, ensure } from '../harness/case.ts';
import { atMost, type Figure } from '../harness/figure.ts';
import { fileAt, UPLOADS } from '../harness/jobs.ts';
import { createStorage, type DatabaseKind, hasPostgres, startService, withoutPostgres } from '../harness/service.ts';
import { books } from '../inputs/given.ts';

/** Longer than a page's time limit, a job's lease and an idle transaction's life. */
const PAUSE_MS = 35_000;
const RUNNING_MS = 1000;
const PAUSES = 3;
const BOOKS = 12;

const whatOn = (database: DatabaseKind): string =>
  `Books lost to ${PAUSES} pauses of 35 s, with no retries, ${database}`;

async function measure(bench: Bench, database: DatabaseKind): Promise<Figure> {
  const service = await startService(bench, await createStorage(bench, database));
  await service.call(api.SetProjectLimitsDocument, { input: { retryBudget: 0 } });
  const references: string[] = [];
  for (const { path } of (await books(bench)).slice(0, BOOKS))
    references.push(await UPLOADS.REST(service, await fileAt(path)));
  const runs = await Promise.all(references.map((id) => service.split(id, { reviewPolicy: 'HOLD_NONE' })));
  for (let pause = 0; pause < PAUSES; pause++) {
    await sleep(RUNNING_MS);
    process.kill(service.pid, 'SIGSTOP');
    await sleep(PAUSE_MS);
    process.kill(service.pid, 'SIGCONT');
  }
  const meanwhile = await Promise.all(runs.map(({ id }) => service.read(id)));
  const ended = await Promise.all(runs.map(({ id }) => service.settled(id)));
  await service.stop();
  const lost = ended.filter(({ state, counts }) => state === 'FAILED' || counts.failed > 0);
  ensure(
    lost.length > 0 || meanwhile.some(({ state }) => state === 'RUNNING'),
    'The books were done before the last pause.',
  );
  return { what: whatOn(database), measured: `${runs.length} books`, ...atMost(0, lost.length, String) };
}

export default async function* pause(bench: Bench): AsyncGenerator<Figure> {
  yield await measure(bench, 'embedded');
  yield hasPostgres ? await measure(bench, 'PostgreSQL') : withoutPostgres(whatOn('PostgreSQL'));
}
