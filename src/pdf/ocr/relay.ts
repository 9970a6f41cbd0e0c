import type { Reading } from './read-line.ts';

const ROOM_BYTES = 2 ** 19;
/** The words at the head of the memory: the line that the leader has reached, and the bytes of readings so far. */
const REACHED = 0;
const WRITTEN = 1;
const HEAD_BYTES = 8;
const PAST_LAST_LINE = 2 ** 31 - 1;

export const relayMemory = (): SharedArrayBuffer => new SharedArrayBuffer(ROOM_BYTES);

/**
 * Lets two threads read one page. The leader reads from the first line, and a helper from the last until they meet.
 * The leader never waits: a line that it has not been handed, it reads itself, with the same result.
 */
export class Relay {
  readonly #head: Int32Array;
  readonly #records: Buffer;
  readonly #handed = new Map<number, Reading>();
  #taken = 0;

  constructor(memory: SharedArrayBuffer) {
    this.#head = new Int32Array(memory, 0, HEAD_BYTES / 4);
    this.#records = Buffer.from(memory, HEAD_BYTES);
  }

  /** For the leader, as it comes to each line in turn: the helper's reading, if there is one. */
  reach(index: number): Reading | undefined {
    Atomics.store(this.#head, REACHED, index);
    const written = Atomics.load(this.#head, WRITTEN);
    for (const record of this.#records.toString('utf8', this.#taken, written).split('\n').slice(0, -1))
      this.#handed.set(...(JSON.parse(record) as [number, Reading]));
    this.#taken = written;
    return this.#handed.get(index);
  }

  finish(): void {
    Atomics.store(this.#head, REACHED, PAST_LAST_LINE);
  }

  /** For the helper: whether the leader has yet to come to a line. */
  isAhead(index: number): boolean {
    return index > Atomics.load(this.#head, REACHED);
  }

  hand(index: number, reading: Reading): void {
    const record = `${JSON.stringify([index, reading])}\n`;
    const at = Atomics.load(this.#head, WRITTEN);
    if (at + Buffer.byteLength(record) > this.#records.length) return;
    Atomics.store(this.#head, WRITTEN, at + this.#records.write(record, at));
  }
}
