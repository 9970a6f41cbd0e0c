import { createHmac, randomBytes } from 'node:crypto';
import { pino } from 'pino';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import type { Database } from '../../src/store/database/database.ts';
import { readEvents } from '../../src/store/events/read-events.ts';
import { offerWebhooks, recordEvents, retireWebhooks } from '../../src/store/events/record-events.ts';
import { newId, toGlobalId } from '../../src/store/ids.ts';
import { countJobs } from '../../src/store/queue/backlog.ts';
import { startWorkers } from '../../src/store/queue/workers.ts';
import { webhookTask } from '../../src/workflows/deliver-webhook.ts';
import { createTestDatabase } from '../support/database.ts';
import { addProject } from '../support/project.ts';
import { startReceiver } from '../support/receiver.ts';

let database: Database;
beforeAll(async () => {
  database = await createTestDatabase();
});
afterAll(() => database.close());

const [referenceId, runId, segmentId] = [newId(), newId(), newId()];
const INGESTED = { type: 'chapter.ingested', referenceId, runId, segmentId, revision: 2 } as const;

test('once no node has an endpoint, an event queues no job', async () => {
  const projectId = await addProject(database.db);
  await offerWebhooks(database.db);
  await retireWebhooks(database.db, new Date(Date.now() + 60_000));
  await database.db.transaction().execute((trx) => recordEvents(trx, projectId, [INGESTED]));
  expect(await countJobs(database.db)).toEqual([]);
});

test('a committed event is posted, signed, until the endpoint takes it, and a redirect is not followed', async () => {
  const key = randomBytes(32);
  const { url, requests } = await startReceiver((count) => (count === 1 ? 307 : 204));
  const task = webhookTask(database.db, { url, secret: `whsec_${key.toString('base64')}` });
  const logged = [];
  const log = pino({ level: 'warn' }, { write: (line) => logged.push(JSON.parse(line)) });
  onTestFinished(startWorkers(database, [task], { concurrency: 1, log }).drain);
  await offerWebhooks(database.db);
  await retireWebhooks(database.db, new Date(Date.now() - 3_600_000));

  const projectId = await addProject(database.db, { retryBudget: 0 });
  const undone = await database.db.startTransaction().execute();
  await recordEvents(undone, projectId, [{ type: 'review.needed', referenceId, runId }]);
  await undone.rollback().execute();
  await database.db.transaction().execute((trx) => recordEvents(trx, projectId, [INGESTED]));
  await expect.poll(() => countJobs(database.db)).toEqual([]);

  expect(logged).toMatchObject([{ task: 'deliver_webhook', projectId, runId }]);
  const [event] = await readEvents(database.db, projectId, null, 10);
  expect(requests.map(({ path }) => path)).toEqual(['/hook', '/hook']);
  for (const { headers, body } of requests) {
    const signature = createHmac('sha256', key).update(`${event.id}.${headers['webhook-timestamp']}.${body}`);
    expect(headers).toMatchObject({ 'webhook-id': event.id, 'webhook-signature': `v1,${signature.digest('base64')}` });
    expect(JSON.parse(body)).toEqual({
      type: 'chapter.ingested',
      timestamp: event.createdAt.toISOString(),
      data: {
        projectId: toGlobalId('Project', projectId),
        referenceId: toGlobalId('Reference', referenceId),
        runId: toGlobalId('SplitRun', runId),
        chapterId: toGlobalId('Chapter', segmentId),
        revision: 2,
      },
    });
  }
});
