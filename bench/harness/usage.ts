import { readFileSync, writeFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { ensure } from './case.ts';

// What a process has used, as Linux counts it.

const TICK_MS = 10;

/** User and system time are the two fields of /proc/<pid>/stat from this one, counted from 1. */
function cpuMsFrom(pid: number, field: number): number {
  const stat = readFileSync(`/proc/${pid}/stat`, 'utf8');
  // The second field is a name in brackets, which may hold spaces.
  const [user, system] = stat
    .slice(stat.lastIndexOf(')') + 2)
    .split(' ')
    .slice(field - 3);
  return TICK_MS * (Number(user) + Number(system));
}

export const cpuMsOf = (pid: number): number => cpuMsFrom(pid, 14);

/** Of the commands that this process has run to their end. */
export const cpuMsOfCommands = (): number => cpuMsFrom(process.pid, 16);

function bytesOf(pid: number, field: 'VmRSS' | 'VmHWM'): number {
  const status = readFileSync(`/proc/${pid}/status`, 'utf8');
  return 1024 * Number.parseInt(status.split(`${field}:`)[1], 10);
}

export const residentBytesOf = (pid: number): number => bytesOf(pid, 'VmRSS');

/** A new service gives memory back in steps, the last when its spare threads have been idle for 30 s. */
const SETTLING = { steadyMs: 31_000, noiseBytes: 15e6, pollMs: 250, limitMs: 120_000 };

/** Waits until a process's resident memory has stopped changing. */
export async function untilSettled(pid: number): Promise<void> {
  const began = performance.now();
  let level = { bytes: residentBytesOf(pid), since: began };
  while (performance.now() - level.since < SETTLING.steadyMs) {
    ensure(performance.now() - began < SETTLING.limitMs, "An idle service's memory did not settle.");
    await setTimeout(SETTLING.pollMs);
    const bytes = residentBytesOf(pid);
    if (Math.abs(bytes - level.bytes) > SETTLING.noiseBytes) level = { bytes, since: performance.now() };
  }
}

/** A process's resident bytes before an action, and the most that it had during it. */
export async function memoryDuring(
  pid: number,
  action: () => Promise<unknown>,
): Promise<{ before: number; peak: number }> {
  const resetPeak = '5';
  writeFileSync(`/proc/${pid}/clear_refs`, resetPeak);
  const before = residentBytesOf(pid);
  await action();
  return { before, peak: bytesOf(pid, 'VmHWM') };
}
