import { setTimeout as sleep } from 'node:timers/promises';
import { FascicleError } from '../../document/fascicle-error.ts';
import type { Services } from '../services.ts';

const RETRY_MS = 500;

/** Reads at once, and after each wake-up on the topic. A read that fails, as in a database's restart, is tried again. */
export async function* readOnWake<T>(
  { wakeups, log }: Services,
  topic: string,
  signal: AbortSignal,
  read: () => Promise<T>,
): AsyncGenerator<T, void> {
  while (true) {
    try {
      for await (const _ of wakeups.watch(topic, signal)) yield await read();
      return;
    } catch (err) {
      if (err instanceof FascicleError) throw err;
      log.warn({ err, topic }, 'Could not read for a subscriber');
      await sleep(RETRY_MS);
    }
  }
}
