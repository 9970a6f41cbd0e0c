/** To this thread and its timers, it is as if the process had been paused. */
export const standStill = (ms: number) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
