const TICK_MS = 250;
/** No time limit of the database's, or of any other server's that a job uses, is shorter. */
const SHORTEST_PAUSE_MS = 3000;

export interface PauseWatch {
  /** Whether the process has been paused since that time, by the calendar's clock. */
  pausedSince(time: number): boolean;
  stop(): void;
}

/** Notices when this process did not run. It reads the calendar's clock, since no other counts a machine's sleep. */
export function watchPauses(): PauseWatch {
  let last = { at: Date.now(), cpu: process.cpuUsage() };
  let resumedAt = Number.NEGATIVE_INFINITY;

  function tick(): void {
    const gapMs = Date.now() - last.at;
    const { user, system } = process.cpuUsage(last.cpu);
    // A process that was only too busy for its timers has used the time.
    if (gapMs > SHORTEST_PAUSE_MS && (user + system) / 1000 < gapMs / 2) resumedAt = Date.now();
    last = { at: Date.now(), cpu: process.cpuUsage() };
  }

  const timer = setInterval(tick, TICK_MS).unref();
  return {
    pausedSince(time) {
      tick();
      return resumedAt > time;
    },
    stop: () => clearInterval(timer),
  };
}
