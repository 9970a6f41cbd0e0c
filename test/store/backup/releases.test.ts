import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import * as api from '../../../src/api/generated/operations.ts';
import { freshEnvironment, operatorAt } from '../../support/batch.ts';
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
  const env = await freshEnvironment({ migrated: false });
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

// Release 0.1.0 kept edits on the rows themselves. In this backup of its own an order has two values corrected, a second
// copy of another is approved and chosen as its items' parent, one item is corrected, and a delivery is rejected.
test('edits that release 0.1.0 kept on rows become corrections, and outlast a new analysis', async () => {
  const env = await freshEnvironment({ migrated: false });
  expect(await runCli(['restore', join(RELEASES, '0.1.0', 'corrected-rows.tar.gz')], { env })).toMatchObject({
    code: 0,
  });
  const admin = operatorAt((await startNode(env)).url);
  const readRows = async () =>
    (
      await admin.call(`{ tables { nodes { rows(filter: { state: [ACCEPTED, HELD, WAITING, REJECTED] }) { nodes {
        state values parent { pages { start } } sources { corrected } unplacedCorrections { id }
      } } } } }`)
    ).nodes.flatMap(({ rows }) => rows.nodes);
  const before = await readRows();
  expect(before).toMatchObject([
    { values: { supplier: 'Mended', total: '1.50' } },
    ...Array(3).fill({ state: 'ACCEPTED' }),
    { values: { description: 'Knob' }, parent: { pages: [{ start: 3 }] } },
    ...['ACCEPTED', 'ACCEPTED', 'REJECTED', 'ACCEPTED'].map((state) => ({ state })),
  ]);

  const [{ id, currentRun }] = (
    await admin.call('{ references { nodes { id currentRun { splitterVersion { id } } } } }')
  ).nodes;
  const { nodes } = (await admin.call(api.ReferenceCorrectionsDocument, { id })).corrections;
  expect(nodes.map(({ keyName }) => keyName)).toEqual(Array(8).fill(expect.stringMatching(/./)));
  const input = { referenceId: id, splitterVersionId: currentRun.splitterVersion.id };
  const run = await admin.call(api.SplitPacketDocument, { input });
  expect((await admin.settled(run.id)).state).toBe('SUCCEEDED');
  expect(await readRows()).toEqual(before);
});

// In this backup of its own, release 0.1.0 has ingested a book with an answer in white and, in its second chapter, a scan.
test('pages that release 0.1.0 stored serve their run’s edits, and splitting again reads them anew', async () => {
  const env = await freshEnvironment({ migrated: false });
  expect((await runCli(['restore', join(RELEASES, '0.1.0', 'stored-pages.tar.gz')], { env })).code).toBe(0);
  const admin = operatorAt((await startNode(env)).url);
  const usage = () => admin.call('{ project { usage { pagesRead pagesOcred } } }');
  const readBook = async () =>
    (await admin.call('{ references { nodes { id currentRun { id chapters { nodes { id revision markdown } } } } } }'))
      .nodes[0];
  const { id, currentRun } = await readBook();
  const [rivers, deserts] = currentRun.chapters.nodes;
  expect(deserts.markdown).toContain('The desert is dry');
  const before = await usage();

  await admin.call(api.MergeChaptersDocument, { chapters: [seen(rivers), seen(deserts)] });
  expect((await admin.settled(currentRun.id)).state).toBe('SUCCEEDED');
  const [merged] = (await readBook()).currentRun.chapters.nodes;
  const withoutLevels = (markdown) => markdown.replace(/^#+ /gm, '');
  expect(withoutLevels(merged.markdown)).toBe(withoutLevels(`${rivers.markdown}\n${deserts.markdown}`));
  expect(merged.markdown).toContain('the Nile');
  expect(await usage()).toEqual(before);

  expect((await admin.settled((await admin.split(id, { reviewPolicy: 'HOLD_NONE' })).id)).state).toBe('SUCCEEDED');
  const [again] = (await readBook()).currentRun.chapters.nodes;
  expect(again.markdown).toContain('longest river');
  expect(again.markdown).not.toContain('the Nile');
});
