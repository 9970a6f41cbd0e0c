import { expect, onTestFinished, test, vi } from 'vitest';
import { setLimits } from '../../src/store/project-limits.ts';
import { markdownBook, plainBook } from '../support/library.ts';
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

test("a project's previews, parses and uploads wait for one another past its cap, and another's do not wait for them", async () => {
  const service = await startTestService();
  onTestFinished(service.stop);
  const { db, engine } = service.services;
  const [eager, school] = [await service.newProject(), await service.newProject()];
  await setLimits(db, eager.projectId, { concurrentJobs: 2 });
  const file = await plainBook(1);
  const gate = createGate();
  for (const name of ['parse', 'analyseBook', 'analysePacket', 'extract', 'inspect'] as const) {
    const real = engine[name] as (...args) => Promise<never>;
    vi.spyOn(engine, name).mockImplementation(async (source, ...rest) => {
      if (source.name === file.name) await gate.pass();
      return real(source, ...rest);
    });
  }

  const run = (client, name, input = '', sent = file) =>
    client.call(`mutation ($file: File!) { ${name}(input: { file: $file ${input} }) { __typename } }`, { file: sent });
  const flood = [
    ...['parseDocument', 'previewSplit', 'previewPacket', 'uploadReference'].map((name) => run(eager, name)),
    run(eager, 'previewExtraction', 'columns: [{ name: "x", type: TEXT }]'),
    eager.request(`/file-parser/v1/upload?filename=${file.name}`, { method: 'POST', body: file }),
  ];
  await gate.reachedBy(2);
  await run(school, 'previewSplit', '', markdownBook({ One: 'First.', Two: 'Second.' }));
  expect(gate.waiting).toBe(2);

  gate.open();
  await Promise.all(flood);
  expect(gate.waiting).toBe(flood.length);
});
