import { afterAll, beforeAll, expect, test } from 'vitest';
import {
  ApiKeysDocument,
  CreateApiKeyDocument,
  CreateProjectDocument,
  EventsDocument,
  ProjectIdDocument,
  ProjectsDocument,
  RevokeApiKeyDocument,
  SetProjectLimitsDocument,
} from '../../src/api/generated/operations.ts';
import { buildBooks, CHAPTERS } from '../support/batch.ts';
import { createClient } from '../support/client.ts';
import { runCli } from '../support/run-cli.ts';
import { startTestService, type TestService } from '../support/service.ts';

let service: TestService;
let book: File;
beforeAll(async () => {
  service = await startTestService();
  book = new File(await buildBooks(1), 'atlas.pdf');
});
afterAll(() => service.stop());

async function project(name: string, limits = {}) {
  const {
    key,
    project: { id },
  } = await service.operator.call(CreateProjectDocument, { name });
  await service.operator.call(SetProjectLimitsDocument, { input: { projectId: id, ...limits } });
  return { id, ...createClient(service.url, key) };
}

const refused = (code: string, call: Promise<unknown>) => expect(call).rejects.toMatchObject({ code });

test("an admin's key works in its role until it is revoked, and is never shown again", async () => {
  const admin = await project('school');
  const { key, apiKey } = await admin.call(CreateApiKeyDocument, { input: { name: 'tutor', role: 'READER' } });
  const reader = createClient(service.url, key);
  expect(await reader.call('{ project { name } }')).toEqual({ name: 'school' });
  await refused('FORBIDDEN', reader.call(ApiKeysDocument));
  await refused('FORBIDDEN', reader.call(CreateApiKeyDocument, { input: { name: 'mine', role: 'ADMIN' } }));

  await admin.call(RevokeApiKeyDocument, apiKey);
  await refused('UNAUTHENTICATED', reader.call('{ project { name } }'));
  const { apiKeys } = await admin.call(ApiKeysDocument);
  expect(apiKeys).toMatchObject([
    { name: 'admin', revokedAt: null },
    { hint: key.slice(0, 8), revokedAt: expect.any(String) },
  ]);
  expect(JSON.stringify([apiKeys, service.logged])).not.toContain(key);
});

test('only the operator reaches another project, sets limits or makes projects', async () => {
  const [ours, theirs] = [await project('ours'), await project('theirs')];
  const [theirKey] = (await theirs.call(ApiKeysDocument)).apiKeys;
  await refused('NOT_FOUND', ours.call(ProjectIdDocument, { name: 'theirs' }));
  await refused('NOT_FOUND', ours.call(RevokeApiKeyDocument, { id: theirKey.id }));
  await refused(
    'NOT_FOUND',
    ours.call(CreateApiKeyDocument, { input: { name: 'in', role: 'ADMIN', projectId: theirs.id } }),
  );
  await refused('FORBIDDEN', ours.call(ProjectsDocument));
  await refused('FORBIDDEN', ours.call(CreateProjectDocument, { name: 'more' }));
  await refused('FORBIDDEN', ours.call(SetProjectLimitsDocument, { input: { retryBudget: 9 } }));
  expect((await service.operator.call(RevokeApiKeyDocument, { id: theirKey.id })).name).toBe('admin');
});

test("a taken name, a limit of zero and revoking the operator's key are refused", async () => {
  const { operator } = service;
  await refused('CONFLICT', operator.call(CreateProjectDocument, { name: ' default ' }));
  await refused('BAD_USER_INPUT', operator.call(SetProjectLimitsDocument, { input: { concurrentJobs: 0 } }));
  await refused(
    'FORBIDDEN',
    operator.call(RevokeApiKeyDocument, { id: (await operator.call(ApiKeysDocument)).apiKeys[0].id }),
  );
});

test('a project is metered, and its feed tells of its chapters from ingestion to deletion', async () => {
  const [busy, idle] = [await project('busy', { concurrentJobs: 1 }), await project('idle')];
  const { referenceId, chapters } = await busy.ingest(book, { reviewPolicy: 'HOLD_NONE' });
  const usage = 'query ($since: DateTime) { project { usage(since: $since) { pagesRead pagesOcred pagesIngested } } }';
  const nothing = { usage: { pagesRead: 0, pagesOcred: 0, pagesIngested: 0 } };
  expect(await busy.call(usage)).toEqual({ usage: { pagesRead: 12, pagesOcred: 0, pagesIngested: 12 } });
  expect([await busy.call(usage, { since: '2999-01-01T00:00:00Z' }), await idle.call(usage)]).toEqual([
    nothing,
    nothing,
  ]);

  const first = await busy.call(EventsDocument, { first: CHAPTERS });
  expect(first.nodes.map(({ data }) => data.chapterId)).toEqual(chapters.map(({ id }) => id));
  expect(first.hasNextPage).toBe(true);
  await busy.call('mutation ($referenceId: ID!) { deleteReference(id: $referenceId) }', { referenceId });
  const rest = await busy.call(EventsDocument, { after: first.endCursor });
  expect(rest.nodes.map(({ type, data }) => `${type} ${data.state ?? data.reason}`)).toEqual([
    'run.finished SUCCEEDED',
    ...Array(CHAPTERS).fill('chapter.withdrawn deleted'),
  ]);
  expect(await busy.call(EventsDocument, { after: rest.endCursor })).toEqual({
    nodes: [],
    endCursor: rest.endCursor,
    hasNextPage: false,
  });
  expect((await idle.call(EventsDocument)).nodes).toEqual([]);
});

test('a run with more segments than its project allows fails, and says so', async () => {
  const small = await project('small', { segmentsPerRun: 2 });
  const { referenceId } = await small.ingest(book);
  const { latestRun } = await small.call(
    'query ($referenceId: ID!) { reference(id: $referenceId) { latestRun { state error { code } } } }',
    { referenceId },
  );
  expect(latestRun).toEqual({ state: 'FAILED', error: { code: 'LIMIT_EXCEEDED' } });
});

test('a project past its request rate is told when to come back, on every way in, and others are served', async () => {
  const [eager, calm] = [
    await project('eager', { requestsPerMinute: 1 }),
    await project('calm', { requestsPerMinute: 1 }),
  ];
  await eager.call('{ __typename }');
  for (const path of ['/graphql?query={__typename}', '/exports/chunks.jsonl', '/file-parser/v1/info']) {
    const { status, headers } = await eager.request(path);
    expect([path, status, Number(headers.get('retry-after')) > 0]).toEqual([path, 429, true]);
  }
  await refused('LIMIT_EXCEEDED', eager.subscribe('{ __typename }', {}, 'ws').next());
  expect(await calm.call('{ __typename }')).toBe('Query');
});

test('the command line makes a project, limits it, and makes, lists and revokes its keys', async () => {
  const env = { FASCICLE_URL: service.url, FASCICLE_ADMIN_KEY: service.services.settings.adminKey };
  const run = async (line: string, key?: string) => {
    const { code, stdout, stderr } = await runCli(line.split(' '), { env: { ...env, FASCICLE_KEY: key } });
    return code === 0 ? stdout.trim() : `${code} ${stderr}`;
  };
  const admin = await run('projects create lycée');
  expect(await run('projects limit lycée --concurrent-jobs 2 --retry-budget default')).toMatch(
    /^name .*\nlycée +2 +4 /,
  );
  expect(JSON.parse(await run('projects list --json')).at(-1)).toMatchObject({
    name: 'lycée',
    concurrentJobs: 2,
    pagesRead: 0,
  });

  const reviewer = await run('keys create teacher --role reviewer --project lycée');
  const [, listed] = JSON.parse(await run('keys list --json', admin));
  expect(listed).toMatchObject({ name: 'teacher', role: 'REVIEWER' });
  expect(await run(`keys revoke ${listed.id}`, admin)).toBe('Revoked "teacher".');
  expect(await run('keys list', reviewer)).toMatch(/^6 .*revoked/);
});
