import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';

export interface Routine {
  /** Resolves once a round under way has ended. */
  stop(): Promise<void>;
}

export interface Schedule {
  readonly name: string;
  readonly everyMs: number;
  /** The first pause, where it differs. */
  readonly firstMs?: number;
  readonly log: Logger;
}

/** Runs `round` after each pause. Rounds never overlap, and one that fails is logged and does not end the routine. */
export function repeat(schedule: Schedule, round: (signal: AbortSignal) => Promise<unknown>): Routine {
  const { name, everyMs, firstMs = everyMs, log } = schedule;
  const stopping = new AbortController();
  const { signal } = stopping;
  const rounds = (async (): Promise<void> => {
    for (let pause = firstMs; !signal.aborted; pause = everyMs) {
      try {
        await sleep(pause, undefined, { signal, ref: false });
        await round(signal);
      } catch (err) {
        if (!signal.aborted) log.warn({ err }, `${name} failed and will be tried again`);
      }
    }
  })();
  return {
    stop(): Promise<void> {
      stopping.abort();
      return rounds;
    },
  };
}
