import { expect, test } from 'vitest';
import { operatorAt } from '../../support/batch.ts';
import { markdownBook } from '../../support/library.ts';
import { startNode } from '../../support/node-process.ts';
import { postgresBin, startOwnPostgres } from '../../support/own-postgres.ts';
import { scratchFolder } from '../../support/run-cli.ts';

test.runIf(postgresBin)(
  'every kind of route answers 503 while the database is down, and then works again',
  async () => {
    const postgres = await startOwnPostgres();
    const env = { DATABASE_URL: postgres.url, FASCICLE_ROLE: 'api', FASCICLE_DATA_DIR: await scratchFolder() };
    const operator = operatorAt((await startNode(env)).url);
    const body = markdownBook({ One: 'First.' });
    const { fileUrl } = await operator.upload(body);
    const askAll = () =>
      Promise.all([
        operator.request('/references?filename=a.md', { method: 'POST', body }),
        operator.request('/file-parser/v1/upload?filename=a.md', { method: 'POST', body }),
        operator.request('/exports/chunks.jsonl'),
        operator.request('/graphql?query={__typename}'),
        fetch(fileUrl),
      ]);

    await postgres.crash();
    for (const response of await askAll()) {
      expect([response.status, response.headers.get('retry-after')]).toEqual([503, '5']);
      expect(await response.text()).toContain('"code":"UNAVAILABLE"');
    }
    await postgres.start();
    await expect.poll(async () => (await askAll()).map(({ status }) => status)).toEqual(Array(5).fill(200));
  },
);
