import { MessageChannel } from 'node:worker_threads';
import pLimit, { type LimitFunction } from 'p-limit';
import { Piscina } from 'piscina';
import { Deadline } from './deadline.ts';
import { type Host, serveHost } from './host.ts';
import { outOfMemory, outOfTime } from './limit-errors.ts';
import { type Outcome, unwrap } from './outcome.ts';
import { RETIRED, type TaskInput, type TaskMessage } from './protocol.ts';
import type { InputOf, OutputOf, TaskName } from './tasks.ts';

/** Threads cannot run TypeScript, so this leads to the build from src/ and from dist/ alike. */
const THREAD = new URL('../../../dist/engine/pool/thread.js', import.meta.url).href;
/** A task that has run this long makes way for the next, on a spare thread, so that a stuck file holds up no other. */
const SLOW_MS = 2000;
const IDLE_MS = 30_000;

export interface LaneShape {
  /** The tasks that run at once. */
  readonly width: number;
  /** Threads for slow tasks, beyond the width. */
  readonly spareThreads: number;
  /** Threads that stay when there is nothing to do. */
  readonly keptThreads: number;
  readonly memoryMb: number;
}

export interface RunOptions {
  /** What the task does, as the error for its time limit puts it: "Reading page 3". */
  readonly step: string;
  readonly timeoutMs: number;
  readonly signal?: AbortSignal | undefined;
  readonly host?: Host;
}

/** Threads for one kind of work, first come first served. Each runs one task at a time, so a task dies alone. */
export class Lane {
  readonly #shape: LaneShape;
  readonly #turn: LimitFunction;
  /** Tasks wait here and never in piscina, so that a time limit counts from the task's start. */
  readonly #thread: LimitFunction;
  #pool: Piscina | undefined;
  #isClosed = false;

  constructor(shape: LaneShape) {
    this.#shape = shape;
    this.#turn = pLimit(shape.width);
    this.#thread = pLimit(shape.width + shape.spareThreads);
  }

  get hasIdleThread(): boolean {
    return this.#thread.activeCount < this.#shape.width;
  }

  run<Name extends TaskName>(name: Name, input: InputOf<Name>, options: RunOptions): Promise<OutputOf<Name>> {
    return new Promise((resolve, reject) => {
      const takeTurn = (endTurn: () => void): void => {
        const slow = setTimeout(endTurn, SLOW_MS);
        this.#thread(() => this.#execute<OutputOf<Name>>(name, input, options))
          .then(resolve, reject)
          .finally(() => {
            clearTimeout(slow);
            endTurn();
          });
      };
      this.#turn(() => new Promise<void>(takeTurn));
    });
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#pool?.destroy();
  }

  async #execute<T>(name: TaskName, input: TaskInput, options: RunOptions): Promise<T> {
    const { step, timeoutMs, signal, host } = options;
    const { memoryMb } = this.#shape;
    signal?.throwIfAborted();
    if (this.#isClosed) throw new Error('The engine has been closed.');
    const deadline = new Deadline(timeoutMs, signal);
    const channel = host && new MessageChannel();
    const hostErrors = channel ? serveHost(channel.port1, host, deadline) : [];
    try {
      const message: TaskMessage = { name, input, memoryMb, port: channel?.port2 };
      const transferList = channel ? [channel.port2] : [];
      const outcome: Outcome<T> = await this.#started().run(message, { signal: deadline.signal, transferList });
      signal?.throwIfAborted();
      return unwrap(outcome);
    } catch (error) {
      signal?.throwIfAborted();
      if (deadline.signal.aborted) throw outOfTime(step, timeoutMs);
      // The task may have taken a failure of ours for damage in its file.
      if (hostErrors.length > 0) throw hostErrors[0];
      const { code, message } = error as NodeJS.ErrnoException;
      if (code === 'ERR_WORKER_OUT_OF_MEMORY') throw outOfMemory(memoryMb);
      if (message !== `worker exited with code: ${RETIRED}`) throw error;
    } finally {
      deadline.clear();
      channel?.port1.close();
    }
    return this.#execute(name, input, options);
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
