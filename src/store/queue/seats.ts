/** The most seats that one job may take. */
export const WIDEST_JOB = 2;

/**
 * Shares one process's seats among projects. Any project may take those that are free. Once they are all taken, a
 * project with less than an equal share takes seats from the reserve, so it never waits for another's long jobs to end,
 * and the others take no more until they are down to theirs.
 */
export class Seats {
  readonly #count: number;
  readonly #held = new Map<string, number>();
  readonly #line: ((passedOver: string[]) => void)[] = [];
  #taken = 0;
  #looking = 0;

  constructor(count: number) {
    this.#count = count;
  }

  get free(): number {
    return Math.max(0, this.#count - this.#taken);
  }

  get isAnyoneLooking(): boolean {
    return this.#looking > 0;
  }

  hasHadItsShare(projectId: string): boolean {
    return this.free === 0 && (this.#held.get(projectId) ?? 0) * this.#held.size >= this.#count;
  }

  /** Resolves when a worker may look for a job, with the projects that it must pass over. */
  beginLook(): Promise<string[]> {
    return new Promise((resolve) => {
      this.#line.push(resolve);
      this.#admit();
    });
  }

  endLook(): void {
    this.#looking--;
    this.#admit();
  }

  take(projectId: string, seats: number): void {
    const held = (this.#held.get(projectId) ?? 0) + seats;
    if (held > 0) this.#held.set(projectId, held);
    else this.#held.delete(projectId);
    this.#taken += seats;
  }

  leave(projectId: string, seats: number): void {
    this.take(projectId, -seats);
  }

  /** Workers look at the same time only while there is room for whatever they may all find. */
  #admit(): void {
    while (this.#line.length > 0 && (this.#looking === 0 || this.#looking * WIDEST_JOB < this.free)) {
      this.#looking++;
      this.#line.shift()?.([...this.#held.keys()].filter((projectId) => this.hasHadItsShare(projectId)));
    }
  }
}
