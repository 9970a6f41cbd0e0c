import { expect, onTestFinished, test, vi } from 'vitest';
import { setLimits } from '../../src/store/project-limits.ts';
import { markdownBook, plainBook } from '../support/library.ts';
import { createGate, startTestService } from '../support/service.ts';

test.each([
  ['analyses', 'analyseBook'],
  ['chapters', 'renderChapter'],
] as const)(
  'a project whose %s fill every seat holds up no other, and the rest of its work stays in the queue',
  async (_, step) => {
    const service = await startTestService({ FASCICLE_JOBS: '4' });
    onTestFinished(service.stop);
    const { engine } = service.services;
    const gate = createGate();
    onTestFinished(gate.open);
    const real = engine[step] as (...args) => Promise<never>;
    const library = await service.newProject();
    vi.spyOn(engine, step).mockImplementation(async (file, ...rest) => {
      if (file.owner === library.projectId) await gate.pass();
      return real(file, ...rest);
    });
    const start = async (client, name) => {
      const book = markdownBook({ [`${name} one`]: 'First.', [`${name} two`]: 'Second.' });
      return (await client.split((await client.upload(book)).id, { reviewPolicy: 'HOLD_NONE' })).id;
    };
    // An analysis takes two seats.
    const atOnce = step === 'analyseBook' ? 2 : 4;

    const runs = [];
    for (let n = 0; n < 6; n++) runs.push(await start(library, `Library ${n}`));
    await gate.reachedBy(atOnce);
    const school = await service.newProject();
    expect((await school.settled(await start(school, 'School'))).state).toBe('SUCCEEDED');
    expect(gate.waiting).toBe(atOnce);

    gate.open();
    for (const run of runs) expect((await library.settled(run)).state).toBe('SUCCEEDED');
  },
);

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
      if (source.owner === eager.projectId) await gate.pass();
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
