import { once } from 'node:events';
import { afterAll, beforeAll, expect, it, vi } from 'vitest';
import { FascicleError } from '../../src/document/fascicle-error.ts';
import { setLimits } from '../../src/store/project-limits.ts';
import { unfinishedJobs } from '../../src/store/queue/backlog.ts';
import { addJobs } from '../../src/store/queue/enqueue.ts';
import { chapterBook } from '../support/library.ts';
import { createGate, eventually, startTestService, type TestService } from '../support/service.ts';

let service: TestService;
beforeAll(async () => {
  service = await startTestService();
});
afterAll(() => service.stop());

const jobs = () => unfinishedJobs(service.services.db);
const untilJobsLeft = (left: number) => eventually(async () => (await jobs()).length === left);
const dispatchAgain = async () => addJobs(service.services.db, await jobs());

it('an analysis that learns that another has taken its place steps aside, and does not fail the run', async () => {
  const { db, engine } = service.services;
  const admin = await service.newProject();
  await setLimits(db, admin.projectId, { retryBudget: 0 });
  const [first, second, analyse] = [createGate(), createGate(), engine.analyseBook];
  vi.spyOn(engine, 'analyseBook')
    .mockImplementationOnce(async (file, options, control) => {
      await first.pass();
      control.onProgress({ stage: 'reading', done: 0, total: 9 });
      await once(control.signal, 'abort');
      return analyse(file, options, control);
    })
    .mockImplementationOnce((...args) => second.pass().then(() => analyse(...args)));
  const { id } = await admin.split((await admin.upload(await chapterBook())).id);
  await first.reachedBy(1);
  await dispatchAgain();
  await second.reachedBy(1);

  first.open();
  await untilJobsLeft(1);
  second.open();
  expect((await admin.settled(id)).state).toBe('SUCCEEDED');
});

it('an attempt that fails while another has taken its place does not fail the chapter', async () => {
  const [first, second] = [createGate(), createGate()];
  service.afterRender(async ({ title }) => {
    if (title !== 'Mountains') return;
    if (first.waiting > 0) return second.pass();
    await first.pass();
    throw new FascicleError('LIMIT_EXCEEDED', 'It took too long.');
  });
  const { id } = await service.operator.split((await service.operator.upload(await chapterBook())).id);
  await first.reachedBy(1);
  await untilJobsLeft(1);
  await dispatchAgain();
  await second.reachedBy(1);

  first.open();
  await untilJobsLeft(1);
  second.open();
  expect((await service.operator.settled(id)).state).toBe('SUCCEEDED');
});
