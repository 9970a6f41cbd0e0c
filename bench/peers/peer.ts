import { type ChildProcess, fork } from 'node:child_process';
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
  /** Ends its process. The next job gets a new one. */
  stop(): void;
}

export const LITEPARSE = '@llamaindex/liteparse';
export const PDF_LIB = '@cantoo/pdf-lib';

export const NO_PEER = 'its peer is not in --peers';

export function peerFolder({ peers }: Bench, name: string): string | null {
  const folder = peers && join(peers, 'node_modules', name);
  return folder && existsSync(folder) ? folder : null;
}

interface PeerProcess {
  readonly child: ChildProcess;
  readonly exited: Promise<[{ error: string }]>;
}

function launch({ peers }: Bench): PeerProcess {
  const child = fork(new URL('./jobs.ts', import.meta.url), [String(peers)], {
    stdio: 'ignore',
    serialization: 'advanced',
  });
  return { child, exited: once(child, 'exit').then(() => [{ error: 'Its process ended.' }]) };
}

/** A process for these packages to run in, if they are all installed. It is kept, and so warm, unless it ends. */
export function startPeer(bench: Bench, ...names: string[]): Peer | null {
  if (!names.every((name) => peerFolder(bench, name))) return null;
  let current = launch(bench);
  function running(): PeerProcess {
    if (current.child.killed || !current.child.connected) current = launch(bench);
    return current;
  }
  const stop = (): void => void current.child.kill('SIGKILL');
  bench.defer(stop);
  return {
    stop,
    cpuMs: () => cpuMsOf(Number(running().child.pid)),
    async run(...message) {
      const { child, exited } = running();
      child.send(message);
      const [{ error }] = await Promise.race([once(child, 'message'), exited]);
      ensure(error === undefined, error);
    },
  };
}
