import { Mutex } from 'async-mutex';
import type { WebSocket } from 'ws';

/** While this many messages are being dealt with, no more are read, so a client that takes no answers is not heard. */
const MOST_UNANSWERED = 16;

const KEEP_ALIVE_MS = 12_000;

/** One client's messages, in and out, with bounds on what waits in either direction. */
export interface Line {
  /** `deal` resolves when its message has been answered. It calls `setAside` if that will take as long as the client likes. */
  onMessage(deal: (text: string, setAside: () => void) => Promise<void>): void;
  /** Sends one message, each piece when the one before has left. Once the socket has closed, it does nothing. */
  send(pieces: Iterable<string> | AsyncIterable<Uint8Array>): Promise<void>;
}

export function openLine(socket: WebSocket): Line {
  const sending = new Mutex();
  const unread: string[] = [];
  let unanswered = 0;
  let pongsUnsent = 0;
  let heard = true;
  let taken = false;

  // A socket that is not read cannot be heard, so then it is enough that the client takes what is sent.
  const keepAlive = setInterval(() => {
    const isAlive = heard || (socket.isPaused && (taken || socket.bufferedAmount === 0));
    if (!isAlive) return socket.terminate();
    [heard, taken] = [socket.isPaused && socket.bufferedAmount === 0, false];
    socket.ping();
  }, KEEP_ALIVE_MS);
  socket.on('pong', () => {
    heard = true;
  });
  socket.on('ping', (data) => {
    if (pongsUnsent === MOST_UNANSWERED) return;
    pongsUnsent++;
    socket.pong(data, false, () => pongsUnsent--);
  });
  // ws closes the socket after each of its errors, with the code that fits.
  socket.on('error', () => {});
  socket.once('close', () => clearInterval(keepAlive));

  const write = (piece: string | Uint8Array, fin: boolean): Promise<void> =>
    new Promise((resolve) =>
      socket.send(piece, { binary: false, fin }, () => {
        taken = true;
        resolve();
      }),
    );

  return {
    onMessage(deal) {
      function readOn(): void {
        if (socket.readyState !== socket.OPEN) unread.length = 0;
        for (const text of unread.splice(0, MOST_UNANSWERED - unanswered)) begin(text);
        if (unanswered === MOST_UNANSWERED) socket.pause();
        else if (socket.isPaused) socket.resume();
      }
      function begin(text: string): void {
        unanswered++;
        void new Promise<void>((setAside) => deal(text, setAside).finally(setAside)).then(() => {
          unanswered--;
          readOn();
        });
      }
      socket.on('message', (data) => {
        heard = true;
        unread.push(String(data));
        readOn();
      });
    },
    send: (pieces) =>
      sending.runExclusive(async () => {
        let last: string | Uint8Array | undefined;
        for await (const piece of pieces) {
          if (socket.readyState !== socket.OPEN) return;
          if (last !== undefined) await write(last, false);
          last = piece;
        }
        await write(last ?? '', true);
      }),
  };
}
