export interface Timing {
  /** By the clock, which is what targets are judged by. */
  readonly ms: number;
  /** Steadier on a busy machine. It leaves out the client and PostgreSQL. */
  readonly cpuMs: number;
}

/** Whatever does the work that is timed. */
export interface Worker {
  cpuMs(): number;
}

type Action = (turn: number) => Promise<unknown>;

export async function time(worker: Worker, action: () => Promise<unknown>): Promise<Timing> {
  const [began, cpuMs] = [performance.now(), worker.cpuMs()];
  await action();
  return { ms: performance.now() - began, cpuMs: worker.cpuMs() - cpuMs };
}

export const total = (timings: readonly Timing[]): Timing =>
  timings.reduce((a, b) => ({ ms: a.ms + b.ms, cpuMs: a.cpuMs + b.cpuMs }), { ms: 0, cpuMs: 0 });

export const percentile = (values: readonly number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];

/** The milliseconds of each turn, for as long as `goOn` holds. */
export async function sample(goOn: (turn: number) => boolean | Promise<boolean>, action: Action): Promise<number[]> {
  const samples: number[] = [];
  while (await goOn(samples.length)) {
    const began = performance.now();
    await action(samples.length);
    samples.push(performance.now() - began);
  }
  return samples;
}

/** The median of several turns, with their mean CPU time, since that is counted in coarse ticks. */
export async function typical(worker: Worker, turns: number, action: Action): Promise<Timing> {
  const cpuMs = worker.cpuMs();
  const samples = await sample((turn) => turn < turns, action);
  return { ms: percentile(samples, 0.5), cpuMs: (worker.cpuMs() - cpuMs) / turns };
}
