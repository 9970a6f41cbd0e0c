// A process can be paused: by a signal, a laptop's lid or a frozen machine. That time is nobody's fault.

/** A pause costs a timer one step at the most. */
const STEP_MS = 250;

/** Calls back once the process has run for this long. Returns the way to call it off. */
export function afterRunning(ms: number, callback: () => void): () => void {
  let timer: NodeJS.Timeout;
  const wait = (left: number): void => {
    timer = setTimeout(left > STEP_MS ? () => wait(left - STEP_MS) : callback, Math.min(left, STEP_MS));
  };
  wait(ms);
  return () => clearTimeout(timer);
}

/** Gives the work a signal that aborts once the process has run for this long. */
export async function withTimeLimit<T>(ms: number, work: (timeout: AbortSignal) => Promise<T>): Promise<T> {
  const controller = new AbortController();
  const callOff = afterRunning(ms, () => controller.abort(new DOMException('The time ran out.', 'TimeoutError')));
  try {
    return await work(controller.signal);
  } finally {
    callOff();
  }
}
