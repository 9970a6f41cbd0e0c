import { expect, it, onTestFinished } from 'vitest';
import { FascicleError } from '../../src/document/fascicle-error.ts';
import { unfinishedJobs } from '../../src/store/queue/backlog.ts';
import { addJobs } from '../../src/store/queue/enqueue.ts';
import { chapterBook } from '../support/library.ts';
import { createGate, eventually, startTestService } from '../support/service.ts';

it('an attempt that fails while another has taken its place does not fail the chapter', async () => {
  const service = await startTestService();
  onTestFinished(service.stop);
  const { db } = service.services;
  const untilJobsLeft = (left: number) => eventually(async () => (await unfinishedJobs(db)).length === left);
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
  await addJobs(db, await unfinishedJobs(db));
  await second.reachedBy(1);

  first.open();
  await untilJobsLeft(1);
  second.open();
  expect((await service.operator.settled(id)).state).toBe('SUCCEEDED');
});
