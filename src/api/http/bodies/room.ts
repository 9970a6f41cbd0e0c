import { TooManyRequests } from '../status-error.ts';

/** Each holds a connection and its buffers. */
const MOST_WAITING = 500;
const RETRY_SECONDS = 5;

export interface Lease {
  /** Gives back all but so many bytes. */
  keep(bytes: number): void;
}

interface Claim {
  readonly projectId: string;
  readonly bytes: number;
  grant(): void;
}

/**
 * Bytes that projects share. A project may hold as much as it leaves free, so there is always room for the next. One
 * that holds nothing never waits, whatever it asks for.
 */
export class Room {
  #free: number;
  readonly #held = new Map<string, number>();
  readonly #waiting = new Set<Claim>();

  constructor(bytes: number) {
    this.#free = bytes;
  }

  async take(projectId: string, bytes: number, signal: AbortSignal): Promise<Lease> {
    signal.throwIfAborted();
    if (this.#fits(projectId, bytes)) this.#add(projectId, bytes);
    else await this.#wait(projectId, bytes, signal);
    let leased = bytes;
    return {
      keep: (kept) => {
        this.#add(projectId, kept - leased);
        leased = kept;
        for (const claim of this.#waiting) if (this.#fits(claim.projectId, claim.bytes)) claim.grant();
      },
    };
  }

  #fits(projectId: string, bytes: number): boolean {
    const held = this.#held.get(projectId);
    return held === undefined || held + bytes <= this.#free - bytes;
  }

  #add(projectId: string, bytes: number): void {
    const held = (this.#held.get(projectId) ?? 0) + bytes;
    this.#free -= bytes;
    if (held > 0) this.#held.set(projectId, held);
    else this.#held.delete(projectId);
  }

  #wait(projectId: string, bytes: number, signal: AbortSignal): Promise<void> {
    if ([...this.#waiting].filter((claim) => claim.projectId === projectId).length >= MOST_WAITING)
      throw new TooManyRequests(`This project already has ${MOST_WAITING} uploads waiting.`, RETRY_SECONDS);
    return new Promise((resolve, reject) => {
      const leave = (): void => {
        this.#waiting.delete(claim);
        reject(signal.reason);
      };
      const grant = (): void => {
        this.#waiting.delete(claim);
        signal.removeEventListener('abort', leave);
        this.#add(projectId, bytes);
        resolve();
      };
      const claim = { projectId, bytes, grant };
      this.#waiting.add(claim);
      signal.addEventListener('abort', leave);
    });
  }
}
