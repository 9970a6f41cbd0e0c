/** How long answers may have the thread before it looks for other work. */
const SLICE_MS = 10;

/** The thread is the process's, and so is this state. */
let sliceEnd: number | null = null;
const lines = new Map<string, (() => void)[]>();

/** Whether the answers under way have had their share of this turn of the event loop. */
export function isSliceOver(): boolean {
  if (sliceEnd !== null) return performance.now() > sliceEnd;
  sliceEnd = performance.now() + SLICE_MS;
  setImmediate(runNextSlice);
  return false;
}

/** Calls `step` when there is time for it. Projects take turns. */
export function whenThereIsTime(projectId: string, step: () => void): void {
  const line = lines.get(projectId) ?? [];
  line.push(step);
  lines.set(projectId, line);
  // This makes sure that a slice is to come.
  isSliceOver();
}

/** A place at which long work lets other work in: it gives a promise only if there is no time left. */
export const pauseIfDue = (projectId: string): Promise<void> | undefined =>
  isSliceOver() ? new Promise((resolve) => whenThereIsTime(projectId, resolve)) : undefined;

/** Resolves when every promise that is ready has been followed up, within this turn of the event loop. */
export const afterPromises = (): Promise<void> =>
  new Promise((resolve) => queueMicrotask(() => process.nextTick(resolve)));

async function runNextSlice(): Promise<void> {
  sliceEnd = null;
  for (const [projectId, line] of lines) {
    if (isSliceOver()) return;
    const step = line.shift();
    lines.delete(projectId);
    if (line.length > 0) lines.set(projectId, line);
    step?.();
    // What the step has set going runs before the clock is read again.
    await afterPromises();
  }
}
