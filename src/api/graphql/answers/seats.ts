import type { Duplex } from 'node:stream';

/** How many large answers a project may have in this process's memory. */
const SEATS = 4;

/** An answer that waits already holds what made it large. */
export const MOST_WAITING = 100;

/** How long a client may take nothing of a large answer while another waits for its seat, and while the node stops. */
const PATIENCE_SECONDS = 15;
const CLOSING_PATIENCE_SECONDS = 2;

export interface Sitter {
  readonly socket: Duplex;
  onSeated(): void;
  /** Whether it waits for its client, which has taken nothing since the last call. */
  isStuck(): boolean;
}

/** Bounds the memory of large answers, each of which holds a seat until it has been sent. */
export interface Seats {
  /** False where the line is full. */
  ask(projectId: string, sitter: Sitter): boolean;
  /** Gives up the seat, or the place in the line. */
  leave(projectId: string, sitter: Sitter): void;
  /** From now on, a client that does not read is soon cut off, with the line behind it. */
  hurry(): void;
}

interface Room {
  /** With the seconds for which each has been stuck. */
  readonly seated: Map<Sitter, number>;
  readonly line: Set<Sitter>;
  readonly watch: NodeJS.Timeout;
}

export function createSeats(): Seats {
  const rooms = new Map<string, Room>();
  let closing = false;

  function countSecond(room: Room): void {
    for (const [sitter, seconds] of room.seated) room.seated.set(sitter, sitter.isStuck() ? seconds + 1 : 0);
    cutOffTheStuck(room);
  }

  function cutOffTheStuck({ seated, line }: Room): void {
    for (const [sitter, seconds] of seated) {
      if (closing && seconds >= CLOSING_PATIENCE_SECONDS) for (const { socket } of [sitter, ...line]) socket.destroy();
      else if (line.size > 0 && seconds >= PATIENCE_SECONDS) sitter.socket.destroy();
    }
  }

  function fill({ seated, line }: Room): void {
    for (const sitter of line) {
      if (seated.size === SEATS) return;
      line.delete(sitter);
      seated.set(sitter, 0);
      sitter.onSeated();
    }
  }

  return {
    ask(projectId, sitter) {
      const room: Room = rooms.get(projectId) ?? {
        seated: new Map(),
        line: new Set(),
        watch: setInterval(() => countSecond(room), 1000).unref(),
      };
      rooms.set(projectId, room);
      if (room.line.size >= MOST_WAITING) return false;
      room.line.add(sitter);
      fill(room);
      return true;
    },
    leave(projectId, sitter) {
      const room = rooms.get(projectId);
      if (!room) return;
      room.seated.delete(sitter);
      room.line.delete(sitter);
      fill(room);
      if (room.seated.size > 0) return;
      clearInterval(room.watch);
      rooms.delete(projectId);
    },
    hurry() {
      closing = true;
      for (const room of rooms.values()) cutOffTheStuck(room);
    },
  };
}
