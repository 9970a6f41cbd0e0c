/** A task that has run this long makes way for the next, on a spare thread, so that a stuck file holds up no other. */
const SLOW_MS = 2000;
/** It makes way this soon for an owner who has had less. A spare thread takes about as long to start. */
const PATIENCE_MS = 750;
/** An owner who was idle is owed this much, so that a small job runs through without a stop. */
const HEAD_START_MS = 1000;
const TICK_MS = 50;
/** A longer gap between ticks is a pause of the whole process, for which nobody is charged. */
const LONGEST_TICK_MS = 500;

/** The threads of one lane. */
export interface Room {
  /** The tasks that run at once. */
  readonly width: number;
  /** Threads beyond the width, for when tasks are slow. The last is kept for an owner who has none. */
  readonly spareThreads: number;
}

/** A task's hold on a thread. */
export interface Turn {
  /** The task waits for other threads, at no charge. `evict` is called if another task wants its own. */
  park(evict: () => void): void;
  resume(): void;
  end(): void;
}

interface Account {
  usedMs: number;
  /** In the order that they came. */
  waiting: { readonly room: Room; begin(turn: Turn): void }[];
}

interface Hold {
  readonly account: Account;
  readonly room: Room;
  ranMs: number;
  /** Set while it is parked. */
  evict: (() => void) | null;
}

/** Shares the threads of all lanes among owners: whoever has had the least thread time goes first. */
export class Scheduler {
  readonly #cores: number;
  readonly #accounts = new Map<string, Account>();
  readonly #holds = new Set<Hold>();
  /** What an owner who comes now is taken to have used, so that idleness saves nothing up. It only rises. */
  #floorMs = 0;
  #chargedAt = 0;
  #ticker: NodeJS.Timeout | undefined;
  #isDue = false;

  constructor(cores: number) {
    this.#cores = cores;
  }

  take(room: Room, owner: string): Promise<Turn> {
    const account = this.#accounts.get(owner) ?? { usedMs: this.#floorMs, waiting: [] };
    this.#accounts.set(owner, account);
    this.#ticker ??= setInterval(() => this.#dispatch(), TICK_MS);
    this.#dispatchSoon();
    return new Promise((begin) => account.waiting.push({ room, begin }));
  }

  /** Not at once: a job whose task has just ended must have queued its next, or it would lose its place each time. */
  #dispatchSoon(): void {
    if (this.#isDue) return;
    this.#isDue = true;
    setImmediate(() => {
      this.#isDue = false;
      this.#dispatch();
    });
  }

  #dispatch(): void {
    this.#charge();
    const active = this.#settleAccounts();
    for (const account of active) {
      const refused = new Set<Room>();
      account.waiting = account.waiting.filter(({ room, begin }) => {
        if (refused.has(room) || !this.#mayStart(account, room, account === active[0])) return refused.add(room);
        begin(this.#hold(account, room));
        return false;
      });
    }
    for (const { room, evict } of this.#holds) if (evict && this.#isWanted(room)) evict();
    if (active.length > 0) return;
    clearInterval(this.#ticker);
    this.#ticker = undefined;
  }

  #charge(): void {
    const now = performance.now();
    const ms = Math.min(now - this.#chargedAt, LONGEST_TICK_MS);
    this.#chargedAt = now;
    for (const hold of this.#running()) {
      hold.ranMs += ms;
      hold.account.usedMs += ms;
    }
  }

  /** Forgets the idle owners who owe nothing. Returns those at work, the least served first. */
  #settleAccounts(): Account[] {
    const holders = new Set([...this.#holds].map(({ account }) => account));
    const isActive = (account: Account): boolean => account.waiting.length > 0 || holders.has(account);
    const active = [...this.#accounts.values()].filter(isActive).sort((a, b) => a.usedMs - b.usedMs);
    // One who gets all that it asks for saves nothing up either.
    const least = active.find(({ waiting }) => waiting.length > 0) ?? active.at(-1);
    if (least) this.#floorMs = Math.max(this.#floorMs, least.usedMs - HEAD_START_MS);
    for (const [owner, account] of this.#accounts) {
      account.usedMs = Math.max(account.usedMs, this.#floorMs);
      if (!least || (!isActive(account) && account.usedMs === this.#floorMs)) this.#accounts.delete(owner);
    }
    return active;
  }

  #mayStart(account: Account, room: Room, isLeastServed: boolean): boolean {
    const holds = this.#holdsIn(room);
    const hasThread = holds.some((hold) => hold.account === account);
    if (holds.length + Number(hasThread) >= room.width + room.spareThreads) return false;
    // The lanes together are wider than the machine, and work in one slows the others.
    if (hasThread && !isLeastServed && this.#running().length >= this.#cores) return false;
    const isInTheWay = (hold: Hold): boolean =>
      hold.evict !== null || hold.ranMs < (hold.account.usedMs > account.usedMs ? PATIENCE_MS : SLOW_MS);
    return holds.filter(isInTheWay).length < room.width;
  }

  #hold(account: Account, room: Room): Turn {
    const hold: Hold = { account, room, ranMs: 0, evict: null };
    this.#holds.add(hold);
    const change = (apply: () => unknown): void => {
      this.#charge();
      apply();
      this.#dispatchSoon();
    };
    return {
      park: (evict) => change(() => Object.assign(hold, { evict })),
      resume: () => change(() => Object.assign(hold, { evict: null })),
      end: () => change(() => this.#holds.delete(hold)),
    };
  }

  #running(): Hold[] {
    return [...this.#holds].filter(({ evict }) => !evict);
  }

  #holdsIn(room: Room): Hold[] {
    return [...this.#holds].filter((hold) => hold.room === room);
  }

  #isWanted(room: Room): boolean {
    return [...this.#accounts.values()].some(({ waiting }) => waiting.some((task) => task.room === room));
  }
}
