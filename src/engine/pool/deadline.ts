import { afterRunning } from '../../document/running-time.ts';

/** A task that is no longer wanted gets this long to end by itself, which saves its thread. */
const GRACE_MS = 1000;

/** The time limit of one task. The clock stops while the task waits for other threads, and then starts afresh. */
export class Deadline {
  readonly #controller = new AbortController();
  readonly #timeoutMs: number;
  readonly #cancellation: AbortSignal | undefined;
  #stopTimer: (() => void) | undefined;
  #stopGrace: (() => void) | undefined;

  constructor(timeoutMs: number, cancellation: AbortSignal | undefined) {
    this.#timeoutMs = timeoutMs;
    this.#cancellation = cancellation;
    cancellation?.addEventListener('abort', this.#cancel);
    this.start();
  }

  /** Aborts when the task's thread must be killed. */
  get signal(): AbortSignal {
    return this.#controller.signal;
  }

  start(): void {
    this.stop();
    this.#stopTimer = afterRunning(this.#timeoutMs, () => this.#controller.abort());
  }

  stop(): void {
    this.#stopTimer?.();
  }

  clear(): void {
    this.stop();
    this.#stopGrace?.();
    this.#cancellation?.removeEventListener('abort', this.#cancel);
  }

  readonly #cancel = (): void => {
    this.#stopGrace = afterRunning(GRACE_MS, () => this.#controller.abort());
  };
}
