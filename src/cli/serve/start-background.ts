import { collectOrphans } from '../../store/blobs/collect-orphans.ts';
import type { Database } from '../../store/database/database.ts';
import { setWebhooksEnabled } from '../../store/events/record-events.ts';
import { startWorkers, type Workers } from '../../store/queue/workers.ts';
import { repeat } from '../../store/repeat.ts';
import { webhookTask } from '../../workflows/deliver-webhook.ts';
import type { Services } from '../../workflows/services.ts';
import { tasksOf } from '../../workflows/tasks.ts';
import type { Metrics } from './metrics.ts';

const HOUR_MS = 3_600_000;
const ORPHAN_AGE_MS = 24 * HOUR_MS;
const WEBHOOKS_AT_ONCE = 4;

/** All that a worker node does. */
export async function startBackground(database: Database, services: Services, metrics: Metrics): Promise<Workers> {
  const { db, blobs, settings, log } = services;
  const options = { log, drainMs: settings.drainMs, onAttempt: metrics.noteAttempt };
  await setWebhooksEnabled(db, settings.webhook !== null);

  const jobs = startWorkers(database, tasksOf(services), { ...options, concurrency: settings.jobs });
  // Workers of their own, so that a slow endpoint holds up no book.
  const webhooks =
    settings.webhook &&
    startWorkers(database, [webhookTask(db, settings.webhook)], { ...options, concurrency: WEBHOOKS_AT_ONCE });
  const collector = repeat({ name: 'Orphan collection', everyMs: HOUR_MS, log }, async (signal) => {
    const files = await collectOrphans(db, blobs, new Date(Date.now() - ORPHAN_AGE_MS), signal);
    if (files > 0) log.info({ files }, 'Deleted files that no row names');
  });

  return {
    async drain(): Promise<void> {
      await Promise.all([jobs.drain(), webhooks?.drain(), collector.stop()]);
    },
  };
}
