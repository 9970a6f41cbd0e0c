import { execSync, spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { Kind, parse, print, separateOperations } from 'graphql';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { startTestService, type TestService } from '../support/service.ts';
import { examplesOf, PAGES } from './examples.ts';
import { Reader } from './reader.ts';

const hasTools = ['bash', 'curl', 'jq'].every((tool) => spawnSync(tool, ['--version']).status === 0);

let service: TestService;
beforeAll(async () => {
  execSync('npm run --silent build:types');
  service = await startTestService();
});
afterAll(() => service.stop());

it.runIf(hasTools).each(PAGES.filter((page) => examplesOf(page).length > 0))(
  'the examples of %s work, one after another',
  async (page) => {
    const reader = await Reader.arrive(service);
    for (const example of examplesOf(page)) {
      await reader.follow(example).catch((error) => {
        error.message = `${example.place}: ${error.message}`;
        throw error;
      });
    }
  },
);

const textOf = (folder: string, ending: string) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith(ending))
    .map((name) => readFileSync(`${folder}/${name}`, 'utf8'))
    .join('\n');

it('each operation in schema/ that no test or command sends works as it stands', async () => {
  const sent = new Set(`${textOf('test', '.ts')}${textOf('src/cli', '.ts')}`.match(/\w+(?=Document\b)/g));
  const others = Object.entries(separateOperations(parse(textOf('schema/operations', '.graphql')))).filter(
    ([name]) => !sent.has(name),
  );
  expect(others.length).toBeGreaterThan(0);
  const admin = await service.newProject();
  const { referenceId } = await admin.ingest(new File([readFileSync('samples/textbook.pdf')], 'textbook.pdf'));
  for (const [name, document] of others) {
    if (
      !document.definitions.some((part) => part.kind === Kind.OPERATION_DEFINITION && part.operation === 'subscription')
    ) {
      expect(await admin.call(print(document)), name).toBeTruthy();
      continue;
    }
    const events = admin.subscribe(print(document), {});
    const first = events.next();
    await admin.split(referenceId);
    expect((await first).value, name).toBeTruthy();
    await events.return();
  }
});
