import { readdirSync, readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import * as api from '../../../src/api/generated/operations.ts';
import { freshEnvironment } from '../../support/batch.ts';
import { createClient, seen } from '../../support/client.ts';
import { startNode } from '../../support/node-process.ts';
import { runCli } from '../../support/run-cli.ts';
import { keptFiles, RELEASES, readProject } from './kept-project.ts';

test('this release has kept a backup, which `npm run keep-backup` makes', () => {
  expect(readdirSync(RELEASES)).toContain(JSON.parse(readFileSync('package.json', 'utf8')).version);
});

test.each(readdirSync(RELEASES))('a backup of release %s is read back whole, and work goes on', async (release) => {
  const { backup, answers } = keptFiles(release);
  const { key, project } = JSON.parse(gunzipSync(readFileSync(answers)).toString());
  const env = await freshEnvironment();
  expect(await runCli(['restore', backup], { env })).toMatchObject({ code: 0, stderr: '' });
  const admin = createClient((await startNode(env)).url, key);
  expect(await readProject(admin)).toMatchObject(project);

  const runOf = (kind) => project.references.nodes.find(({ currentRun }) => currentRun.kind === kind).currentRun;
  const chapters = runOf('BOOK').chapters.nodes;
  const chunk = chapters.at(-2).chunks.at(-1);
  const hits = await admin.call(api.SearchDocument, { query: chunk.text.slice(-200) });
  expect(hits.nodes[0].chunkId).toBe(chunk.chunkId);

  const [one, next] = chapters.slice(-3);
  await admin.call(api.MergeChaptersDocument, { chapters: [seen(one), seen(next)] });
  const edited = await admin.settled(runOf('BOOK').id);
  expect(edited.state).toBe('SUCCEEDED');
  expect(edited.chapters.at(-2)).toMatchObject({ pageEnd: next.pageEnd, ingestionStatus: next.ingestionStatus });

  const [order] = project.tables.nodes.find(({ name }) => name === 'orders').rows.nodes;
  await admin.call(api.CorrectRowDocument, { row: seen(order), values: { supplier: 'Another' } });
  const { values } = await admin.call(api.RowProvenanceDocument, { id: order.id });
  expect(values).toEqual({ ...order.values, supplier: 'Another' });
});
