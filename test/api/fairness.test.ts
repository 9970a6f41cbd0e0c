import { expect, onTestFinished, test } from 'vitest';
import { markdownBook } from '../support/library.ts';
import { createGate, startTestService } from '../support/service.ts';

test("one project's hundred books do not hold up another's one", async () => {
  const service = await startTestService({ FASCICLE_JOBS: '1' });
  onTestFinished(service.stop);
  const [library, school] = [await service.newProject(), await service.newProject()];
  const start = async (client, name) => {
    const book = markdownBook({ [`${name} one`]: 'First.', [`${name} two`]: 'Second.' });
    return (await client.split((await client.upload(book)).id, { reviewPolicy: 'HOLD_NONE' })).id;
  };
  const gate = createGate();
  const rendered: string[] = [];
  service.afterRender(({ title }) => rendered.push(title) && gate.pass());
  const analyses = () => service.logged.filter((line) => /"task":"analyse_run".*"outcome":"succeeded"/.test(line));

  await start(library, 'Library');
  await gate.reachedBy(1);
  for (let n = 1; n < 100; n++) await start(library, `Library ${n}`);
  const run = await start(school, 'School');
  gate.open();

  expect((await school.settled(run)).state).toBe('SUCCEEDED');
  expect(rendered.indexOf('School two')).toBeLessThan(6);
  const lastChapter = service.logged.findLastIndex((line) => line.includes(school.projectId));
  expect(analyses().filter((line) => service.logged.indexOf(line) < lastChapter).length).toBeLessThan(10);
});
