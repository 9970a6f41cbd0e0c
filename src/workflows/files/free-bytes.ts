import { MessageChannel } from 'node:worker_threads';

const { port1: nowhere } = new MessageChannel();
nowhere.close();

/**
 * Empties the arrays and frees their memory now. This thread makes too little garbage to collect it soon, and Node 20
 * has no `ArrayBuffer.transfer`, but what is moved to a closed port is dropped.
 */
export function freeBytes(arrays: readonly Uint8Array[]): void {
  // A picture may be a view of the book itself, which the threads share.
  const own = arrays.map(({ buffer }) => buffer).filter((buffer) => buffer instanceof ArrayBuffer);
  nowhere.postMessage(null, [...new Set(own)]);
}
