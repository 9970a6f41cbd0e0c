import { Piscina } from 'piscina';
import { Deadline } from './deadline.ts';
import type { Host } from './host.ts';
import { HostServer } from './host-server.ts';
import { outOfMemory, outOfTime } from './limit-errors.ts';
import { type Outcome, unwrap } from './outcome.ts';
import { RETIRED, type TaskInput, type TaskMessage } from './protocol.ts';
import type { Room, Scheduler } from './scheduler.ts';
import type { InputOf, OutputOf, TaskName } from './tasks.ts';

/** Threads cannot run TypeScript, so this leads to the build from src/ and from dist/ alike. */
const THREAD = new URL('../../../dist/engine/pool/thread.js', import.meta.url).href;
const IDLE_MS = 30_000;

export interface LaneShape extends Room {
  /** Threads that stay when there is nothing to do. */
  readonly keptThreads: number;
  readonly memoryMb: number;
}

export interface RunOptions {
  /** What the task does, as the error for its time limit puts it: "Reading page 3". */
  readonly step: string;
  readonly timeoutMs: number;
  /** Whose share of the threads it takes. */
  readonly owner: string;
  readonly signal?: AbortSignal | undefined;
  readonly host?: Host;
}

/** Threads for one kind of work. Each runs one task at a time, so a task dies alone. */
export class Lane {
  readonly #shape: LaneShape;
  /** Tasks wait there and never in piscina, so that a time limit counts from the task's start. */
  readonly #scheduler: Scheduler;
  #pool: Piscina | undefined;
  #isClosed = false;

  constructor(shape: LaneShape, scheduler: Scheduler) {
    this.#shape = shape;
    this.#scheduler = scheduler;
  }

  async run<Name extends TaskName>(name: Name, input: InputOf<Name>, options: RunOptions): Promise<OutputOf<Name>> {
    const { step, timeoutMs, owner, signal, host } = options;
    const { memoryMb } = this.#shape;
    const turn = await this.#scheduler.take(this.#shape, owner);
    const deadline = new Deadline(timeoutMs, signal);
    const server = host && new HostServer(host, turn, deadline);
    try {
      signal?.throwIfAborted();
      if (this.#isClosed) throw new Error('The engine has been closed.');
      const message: TaskMessage = { name, input: input as TaskInput, memoryMb, port: server?.port };
      const transferList = server ? [server.port] : [];
      const outcome = await this.#started().run(message, { signal: deadline.signal, transferList });
      signal?.throwIfAborted();
      if (!server?.wasEvicted) return unwrap(outcome as Outcome<OutputOf<Name>>);
    } catch (error) {
      signal?.throwIfAborted();
      if (deadline.signal.aborted) throw outOfTime(step, timeoutMs);
      // The task may have taken a failure of ours for damage in its file.
      if (server?.errors.length) throw server.errors[0];
      const { code, message } = error as NodeJS.ErrnoException;
      if (code === 'ERR_WORKER_OUT_OF_MEMORY') throw outOfMemory(memoryMb);
      if (message !== `worker exited with code: ${RETIRED}`) throw error;
    } finally {
      server?.close();
      deadline.clear();
      turn.end();
    }
    await server?.ready();
    return this.run(name, input, options);
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#pool?.destroy();
  }

  #started(): Piscina {
    const { width, spareThreads, keptThreads, memoryMb } = this.#shape;
    this.#pool ??= new Piscina({
      filename: THREAD,
      minThreads: keptThreads,
      maxThreads: width + spareThreads,
      idleTimeout: IDLE_MS,
      resourceLimits: { maxOldGenerationSizeMb: memoryMb },
      // An idle thread must keep its event loop turning, to close files and collect garbage.
      atomics: 'disabled',
      recordTiming: false,
      execArgv: [],
      // A thread that dies while idle has no task to fail, and is replaced.
    }).on('error', () => {});
    return this.#pool;
  }
}
