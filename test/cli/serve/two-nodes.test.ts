import { describe, expect, test } from 'vitest';
import { freshEnvironment, operatorAt } from '../../support/batch.ts';
import { collect } from '../../support/client.ts';
import { postgresUrl } from '../../support/database.ts';
import { markdownBook } from '../../support/library.ts';
import { startNode } from '../../support/node-process.ts';

describe.runIf(postgresUrl)('with two API nodes', () => {
  test("replacing the operator's key on one ends the old key's subscriptions on the other", async () => {
    const env = { ...(await freshEnvironment()), FASCICLE_ROLE: 'api' };
    const operator = operatorAt((await startNode(env)).url);
    await operator.split((await operator.upload(markdownBook({ One: 'First.' }))).id);
    const ends = (['sse', 'ws'] as const).map(async (transport) => {
      const events = operator.subscribe('subscription { projectProgress { __typename } }', {}, transport);
      await events.next();
      return { error: collect(events).catch((error) => error) };
    });
    const listening = await Promise.all(ends);

    await startNode({ ...env, FASCICLE_ADMIN_KEY: 'another-operators-key' });
    for (const { error } of listening) expect(await error).toMatchObject({ code: 'UNAUTHENTICATED' });
  });

  test("a project's request rate is one allowance for both", async () => {
    const env = { ...(await freshEnvironment()), FASCICLE_ROLE: 'api' };
    const clients = (await Promise.all([startNode(env), startNode(env)])).map(({ url }) => operatorAt(url));
    const { key, project } = await clients[0].call(
      'mutation { createProject(input: { name: "eager" }) { key project { id } } }',
    );
    await clients[0].call(
      `mutation { setProjectLimits(input: { projectId: "${project.id}", requestsPerMinute: 2 }) { id } }`,
    );

    const headers = { authorization: `Bearer ${key}` };
    const answers = await Promise.all(
      [...clients, ...clients].map((client) => client.request('/graphql?query={__typename}', { headers })),
    );
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 200, 429, 429]);
  });
});
