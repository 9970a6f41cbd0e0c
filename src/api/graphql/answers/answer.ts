import type { Duplex } from 'node:stream';
import { FascicleError } from '../../../document/fascicle-error.ts';
import { MOST_WAITING, type Seats, type Sitter } from './seats.ts';
import { afterPromises, isSliceOver, pauseIfDue, whenThereIsTime } from './time-slices.ts';

export const MOST_VALUES = 500_000;
const MOST_BYTES = 64 * 2 ** 20;

/** An answer needs a seat once its connection holds this much, a value counting as about what it takes in memory. */
const LARGE_BYTES = 2 ** 20;
const BYTES_A_VALUE = 50;

/** More fields than this never wait for the database at once: each takes a kilobyte, and all wake together. */
const MOST_LOADING = 2000;

/** What all answers on one connection hold, and how many pieces its client has taken. */
interface Traffic {
  held: number;
  taken: number;
}

const traffic = new WeakMap<Duplex, Traffic>();

/**
 * The answer to one operation, or to one event of a subscription, from its first value until its last byte is sent. It
 * counts what goes in, and says when the work on it may go on.
 */
export class Answer implements Sitter {
  readonly socket: Duplex;
  onClose?: () => void;
  readonly #projectId: string;
  readonly #seats: Seats;
  readonly #traffic: Traffic;
  readonly #onExcess: (error: FascicleError) => void;
  #values = 0;
  #bytes = 0;
  #extraBytes = 0;
  #held = 0;
  #loading = 0;
  #seat: 'none' | 'asked' | 'taken' = 'none';
  #closed = false;
  #takenAtLastLook: number | null = null;
  #hasTurn = false;
  /** The newest goes first, so that one branch is finished before the next is begun. */
  #waiting: (() => void)[] = [];
  #waitingForRest: (() => void)[] = [];
  readonly #waitingForSeat: (() => void)[] = [];

  constructor(projectId: string, socket: Duplex, seats: Seats, onExcess: (error: FascicleError) => void) {
    this.socket = socket;
    this.#projectId = projectId;
    this.#seats = seats;
    this.#onExcess = onExcess;
    this.#traffic = traffic.get(socket) ?? { held: 0, taken: 0 };
    traffic.set(socket, this.#traffic);
  }

  get isLarge(): boolean {
    return this.#seat !== 'none';
  }

  get isClosed(): boolean {
    return this.#closed;
  }

  get mustWait(): boolean {
    return this.#closed || this.#seat === 'asked' || this.#loading >= MOST_LOADING || isSliceOver();
  }

  count(values: number, bytes: number): void {
    this.#values += values;
    this.#bytes += bytes;
    this.#check(0, 0);
  }

  /** For text that is about to be read: resolves when there is room for it, and never if it would not fit. */
  expect(values: number, bytes: number): Promise<void> {
    this.#check(values, bytes);
    return this.rest();
  }

  /** Makes room for a value that has a limit of its own. Resolves when the answer may hold it, or is closed. */
  async allow(bytes: number): Promise<void> {
    this.#extraBytes = Math.max(this.#extraBytes, bytes);
    if (this.#closed) return;
    if (bytes > LARGE_BYTES) this.#askForSeat();
    if (this.#seat === 'asked') await new Promise<void>((resolve) => this.#waitingForSeat.push(resolve));
  }

  /** Follows a field that waits for its value. */
  noteLoading(change: 1 | -1): void {
    this.#loading += change;
    if (change < 0 && this.#waiting.length > 0) this.#proceed();
  }

  /** Resolves to `value` when the work may go on. Once the answer is closed it never does, which abandons the work. */
  turn<T>(value: T): Promise<T> {
    return new Promise((resolve) => {
      if (this.#closed) return;
      this.#waiting.push(() => resolve(value));
      this.#proceed();
    });
  }

  /** Resolves when nothing more can be done without the database. What was read before has been counted by then. */
  async rest(): Promise<void> {
    for (;;) {
      await afterPromises();
      if (!this.#closed && this.#seat !== 'asked' && !this.#hasWork()) return;
      await new Promise<void>((resolve) => this.#closed || this.#waitingForRest.push(resolve));
    }
  }

  /** Paces the sending of a piece. */
  async beforePiece(): Promise<void> {
    this.#traffic.taken++;
    await pauseIfDue(this.#projectId);
  }

  /** The answer is made, and now waits only for its client. */
  finish(): void {
    this.#takenAtLastLook ??= -1;
  }

  close(): void {
    if (this.#closed) return;
    this.#closed = true;
    this.#waiting = [];
    this.#waitingForRest = [];
    this.#traffic.held -= this.#held;
    if (this.isLarge) this.#seats.leave(this.#projectId, this);
    for (const resolve of this.#waitingForSeat.splice(0)) resolve();
    this.onClose?.();
  }

  onSeated(): void {
    this.#seat = 'taken';
    for (const resolve of this.#waitingForSeat.splice(0)) resolve();
    this.#proceed();
  }

  isStuck(): boolean {
    if (this.#takenAtLastLook === null) return false;
    const stuck = this.#takenAtLastLook === this.#traffic.taken;
    this.#takenAtLastLook = this.#traffic.taken;
    return stuck;
  }

  #check(comingValues: number, comingBytes: number): void {
    if (this.#closed) return;
    const bytes = this.#bytes + comingBytes;
    if (this.#values + comingValues > MOST_VALUES)
      return void this.#refuse(`${MOST_VALUES.toLocaleString('en')} values`);
    if (bytes > MOST_BYTES + this.#extraBytes) return void this.#refuse(`${MOST_BYTES / 2 ** 20} MB`);
    const held = this.#bytes + BYTES_A_VALUE * this.#values;
    this.#traffic.held += held - this.#held;
    this.#held = held;
    if (this.#traffic.held + comingBytes > LARGE_BYTES) this.#askForSeat();
  }

  #askForSeat(): void {
    if (this.isLarge) return;
    this.#seat = 'asked';
    if (this.#seats.ask(this.#projectId, this)) return;
    this.#seat = 'none';
    this.#stop(`This project already has ${MOST_WAITING} large answers waiting. Ask for fewer at once.`);
  }

  #refuse(limit: string): void {
    const advice = 'Ask for fewer fields, or for smaller pages with `first`; `chunkConnection` gives chunks by pages.';
    this.#stop(`An answer may hold ${limit}, and this has more. ${advice}`);
  }

  #stop(message: string): void {
    this.#onExcess(new FascicleError('LIMIT_EXCEEDED', message));
    this.close();
  }

  #hasWork(): boolean {
    return this.#waiting.length > 0 && this.#loading < MOST_LOADING;
  }

  #proceed(): void {
    if (this.#hasTurn || this.#seat === 'asked') return;
    if (!this.#hasWork()) {
      for (const resolve of this.#waitingForRest.splice(0)) resolve();
      return;
    }
    this.#hasTurn = true;
    whenThereIsTime(this.#projectId, this.#step);
  }

  readonly #step = (): void => {
    this.#hasTurn = false;
    if (this.#seat !== 'asked' && this.#hasWork()) this.#waiting.pop()?.();
    this.#proceed();
  };
}
