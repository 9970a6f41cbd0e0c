import { fork } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { type Bench, ensure } from '../harness/case.ts';
import type { Worker } from '../harness/timing.ts';
import { cpuMsOf } from '../harness/usage.ts';
import type { PeerJobs } from './jobs.ts';

export interface Peer extends Worker {
  /** One job at a time. */
  run<Job extends keyof PeerJobs>(job: Job, ...input: Parameters<PeerJobs[Job]>): Promise<void>;
  stop(): void;
}

export const LITEPARSE = '@llamaindex/liteparse';
export const PDF_LIB = '@cantoo/pdf-lib';

export const NO_PEER = 'its peer is not in --peers';

export function peerFolder({ peers }: Bench, name: string): string | null {
  const folder = peers && join(peers, 'node_modules', name);
  return folder && existsSync(folder) ? folder : null;
}

/** A process for these packages to run in, if they are all installed. */
export function startPeer(bench: Bench, ...names: string[]): Peer | null {
  if (!names.every((name) => peerFolder(bench, name))) return null;
  const child = fork(new URL('./jobs.ts', import.meta.url), [String(bench.peers)], {
    stdio: 'ignore',
    serialization: 'advanced',
  });
  const exited = once(child, 'exit').then(() => [{ error: 'Its process ended.' }]);
  const stop = (): void => void child.kill('SIGKILL');
  bench.defer(stop);
  return {
    stop,
    cpuMs: () => cpuMsOf(Number(child.pid)),
    async run(...message) {
      child.send(message);
      const [{ error }] = await Promise.race([once(child, 'message'), exited]);
      ensure(error === undefined, error);
    },
  };
}
