import type { Database } from '../../store/database/database.ts';
import { startWorkers, type Workers } from '../../store/queue/workers.ts';
import { repeat } from '../../store/repeat.ts';
import { webhookTask } from '../../workflows/deliver-webhook.ts';
import type { Services } from '../../workflows/services.ts';
import { sweep } from '../../workflows/sweep.ts';
import { tasksOf } from '../../workflows/tasks.ts';
import type { Metrics } from './metrics.ts';

/** The first comes early, or a service that never stays up for an hour would never sweep. */
const SWEEPS = { name: 'The sweep', firstMs: 300_000, everyMs: 3_600_000 };
const WEBHOOKS_AT_ONCE = 4;
/** Workers in reserve for each seat: enough for some twenty projects that come one after another with long jobs. */
const RESERVE = 3;

/** All that a worker node does. */
export function startBackground(database: Database, services: Services, metrics: Metrics): Workers {
  const { db, settings, log } = services;
  const options = { log, drainMs: settings.drainMs, onAttempt: metrics.noteAttempt };

  const seats = { concurrency: settings.jobs, reserve: RESERVE * settings.jobs };
  const jobs = startWorkers(database, tasksOf(services), { ...options, ...seats });
  // Workers of their own, so that a slow endpoint holds up no book.
  const webhooks =
    settings.webhook &&
    startWorkers(database, [webhookTask(db, settings.webhook)], { ...options, concurrency: WEBHOOKS_AT_ONCE });
  const sweeper = repeat({ ...SWEEPS, log }, (signal) => sweep(services, signal));

  return {
    async drain(): Promise<void> {
      await Promise.all([jobs.drain(), webhooks?.drain(), sweeper.stop()]);
    },
  };
}
