import { collectOrphans } from '../store/blobs/collect-orphans.ts';
import { checkIn } from '../store/blobs/sharers.ts';
import { offerWebhooks, retireWebhooks } from '../store/events/record-events.ts';
import { compactUsage } from '../store/usage.ts';
import type { Services } from './services.ts';

const DAY_MS = 86_400_000;

/** Clears away what is over a day old and no longer needed. Any number of nodes may do it at once. */
export async function sweep({ db, blobs, settings, log }: Services, signal: AbortSignal): Promise<void> {
  const cutoff = new Date(Date.now() - DAY_MS);
  await (settings.webhook ? offerWebhooks(db) : retireWebhooks(db, cutoff));
  await compactUsage(db, cutoff);
  if (!(await checkIn(db, blobs, settings, log))) return;
  const files = await collectOrphans(db, blobs, cutoff, signal);
  if (files > 0) log.info({ files }, 'Deleted files that no row names');
}
