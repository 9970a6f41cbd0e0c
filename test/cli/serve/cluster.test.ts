import { randomBytes } from 'node:crypto';
import { expect, test } from 'vitest';
import { IngestionProgressDocument } from '../../../src/api/generated/operations.ts';
import {
  buildBooks,
  CHAPTERS,
  expectEachEventOnce,
  ingest,
  operatorAt,
  resultsOf,
  undisturbedResults,
} from '../../support/batch.ts';
import { collect } from '../../support/client.ts';
import { startNode } from '../../support/node-process.ts';
import { postgresBin, startOwnPostgres } from '../../support/own-postgres.ts';
import { startReceiver } from '../../support/receiver.ts';
import { scratchFolder } from '../../support/run-cli.ts';
import { s3Endpoint, s3Variables } from '../../support/s3.ts';

test.runIf(postgresBin && s3Endpoint)(
  'two API nodes and two workers finish a batch while PostgreSQL restarts',
  async () => {
    const [books, postgres, receiver] = [await buildBooks(12), await startOwnPostgres(), await startReceiver()];
    const shared = {
      ...s3Variables(),
      DATABASE_URL: postgres.url,
      FASCICLE_WEBHOOK_URL: receiver.url,
      FASCICLE_WEBHOOK_SECRET: `whsec_${randomBytes(32).toString('base64')}`,
    };
    // Each has a data folder of its own: only the database and S3 are common to them.
    const start = async (role) =>
      startNode({ ...shared, FASCICLE_ROLE: role, FASCICLE_DATA_DIR: await scratchFolder() });
    const apis = await Promise.all([start('api'), start('api')]);
    const runs = [...(await ingest(apis[0].url, books.slice(0, 6))), ...(await ingest(apis[1].url, books.slice(6)))];
    // This client never reconnects, so only the server can make up for what it missed.
    const subscription = operatorAt(apis[0].url).subscribe(IngestionProgressDocument, { runId: runs.at(-1) }, 'ws');
    expect((await subscription.next()).value).toMatchObject({ run: { state: 'RUNNING' } });

    const workers = await Promise.all([start('worker'), start('worker')]);
    await Promise.any(workers.map((worker) => worker.logged('An attempt ended', 10)));
    await postgres.crash();
    const statusOf = async (path) =>
      Promise.all([...apis, ...workers].map(async ({ url }) => (await fetch(url + path)).status));
    expect([await statusOf('/healthz'), await statusOf('/readyz')]).toEqual([Array(4).fill(200), Array(4).fill(503)]);
    await postgres.start();
    const restartedAt = Date.now();

    const events = await collect(subscription);
    const ingested = events.filter((event) => event.chapter?.ingestionStatus === 'SUCCEEDED');
    expect(events.at(-1)).toMatchObject({ run: { state: 'SUCCEEDED' } });
    expect(new Set(ingested.map(({ chapter }) => chapter.id)).size).toBe(CHAPTERS);
    expect(await resultsOf(apis[1].url, runs)).toEqual(await undisturbedResults(books));

    const feed = await expectEachEventOnce(apis[0].url, runs);
    const delivered = () => new Set(receiver.requests.map(({ headers }) => headers['webhook-id']));
    await expect.poll(delivered).toEqual(new Set(feed.map(({ id }) => id)));

    const attemptsOf = ({ logs }) =>
      logs.filter(({ outcome, task }) => outcome === 'succeeded' && task !== 'deliver_webhook');
    expect(apis.flatMap(attemptsOf)).toEqual([]);
    // One worker may have finished the batch alone, so there is more work until each has shown that it is back.
    const idle = () =>
      workers.filter((worker) => !attemptsOf(worker).some(({ time }) => Date.parse(time) > restartedAt));
    for (let round = 0; round < 10 && idle().length > 0; round++)
      await resultsOf(apis[0].url, await ingest(apis[0].url, books));
    expect(idle()).toEqual([]);
    expect(await Promise.all([...apis, ...workers].map((node) => node.kill('SIGTERM')))).toEqual([0, 0, 0, 0]);
  },
);
