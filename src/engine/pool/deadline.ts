/** A task that is no longer wanted gets this long to end by itself, which saves its thread. */
const GRACE_MS = 1000;

/** The time limit of one task. The clock stops while the task waits for other threads, and then starts afresh. */
export class Deadline {
  readonly #controller = new AbortController();
  readonly #timeoutMs: number;
  readonly #cancellation: AbortSignal | undefined;
  #timer: NodeJS.Timeout | undefined;
  #grace: NodeJS.Timeout | undefined;
  #waits = 0;
  #isOver = false;

  constructor(timeoutMs: number, cancellation: AbortSignal | undefined) {
    this.#timeoutMs = timeoutMs;
    this.#cancellation = cancellation;
    cancellation?.addEventListener('abort', this.#cancel);
    this.#start();
  }

  /** Aborts when the task's thread must be killed. */
  get signal(): AbortSignal {
    return this.#controller.signal;
  }

  async pausedFor<T>(wait: () => Promise<T>): Promise<T> {
    this.#waits++;
    clearTimeout(this.#timer);
    try {
      return await wait();
    } finally {
      if (--this.#waits === 0 && !this.#isOver) this.#start();
    }
  }

  clear(): void {
    this.#isOver = true;
    clearTimeout(this.#timer);
    clearTimeout(this.#grace);
    this.#cancellation?.removeEventListener('abort', this.#cancel);
  }

  #start(): void {
    this.#timer = setTimeout(() => this.#controller.abort(), this.#timeoutMs);
  }

  readonly #cancel = (): void => {
    this.#grace = setTimeout(() => this.#controller.abort(), GRACE_MS);
  };
}
