import { setImmediate as nextTurn } from 'node:timers/promises';
import { allocateShared } from '../../document/shared-bytes.ts';

const WORD = 4;
const BYTES_A_TURN = 8 * 2 ** 20;

const sizeOf = (parts: readonly Uint8Array[]): number => parts.reduce((size, part) => size + part.length, 0);

/** What goes before parts of these sizes. */
function headFor(sizes: readonly number[]): Uint8Array {
  const head = new Uint8Array(WORD * (1 + sizes.length));
  const view = new DataView(head.buffer);
  view.setUint32(0, sizes.length, true);
  let end = head.length;
  sizes.forEach((size, i) => {
    end += size;
    view.setUint32(WORD * (1 + i), end, true);
  });
  return head;
}

/** A bundle as the pieces that make it, not yet copied together. Each part may itself be in pieces. */
export const bundlePieces = (parts: readonly (readonly Uint8Array[])[]): Uint8Array[] => [
  headFor(parts.map(sizeOf)),
  ...parts.flat(),
];

/** Byte strings in one buffer: their count, where each ends, then the strings. Any one is found without the others. */
export function bundle(
  parts: readonly Uint8Array[],
  allocate = (size: number): Uint8Array => new Uint8Array(size),
): Uint8Array {
  const pieces = [headFor(parts.map(({ length }) => length)), ...parts];
  const bytes = allocate(sizeOf(pieces));
  let end = 0;
  for (const piece of pieces) {
    bytes.set(piece, end);
    end += piece.length;
  }
  return bytes;
}

/** Copies the pieces together, into shared memory, and lets the thread do other work meanwhile. */
export async function joinInTurns(pieces: readonly Uint8Array[]): Promise<Uint8Array> {
  const bytes = allocateShared(sizeOf(pieces));
  let [end, turnBegan] = [0, 0];
  for (const piece of pieces) {
    bytes.set(piece, end);
    end += piece.length;
    if (end - turnBegan < BYTES_A_TURN) continue;
    turnBegan = end;
    await nextTurn();
  }
  return bytes;
}

export const wordAt = (bytes: Uint8Array, index: number): number =>
  new DataView(bytes.buffer, bytes.byteOffset, bytes.length).getUint32(WORD * index, true);

/** A view of one part. Posting a view to a thread copies its whole buffer, unless that is shared. */
export function partOf(bytes: Uint8Array, index: number): Uint8Array {
  const start = index === 0 ? WORD * (1 + wordAt(bytes, 0)) : wordAt(bytes, index);
  return bytes.subarray(start, wordAt(bytes, index + 1));
}

/** The parts from `start` up to `end`, as `slice` gives them. */
export const partsOf = (bytes: Uint8Array, start = 0, end = Number.POSITIVE_INFINITY): Uint8Array[] =>
  Array.from({ length: Math.min(end, wordAt(bytes, 0)) - start }, (_, index) => partOf(bytes, start + index));

const encoder = new TextEncoder();
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

export const unpackText = (bytes: Uint8Array): string => decoder.decode(bytes);

/** Padded to whole words, so that the pages after it in a bundle can be read where they lie. */
export function packJson(value: unknown): Uint8Array {
  const json = JSON.stringify(value);
  return encoder.encode(json + ' '.repeat(-Buffer.byteLength(json) & (WORD - 1)));
}

export const unpackJson = <T>(bytes: Uint8Array): T => JSON.parse(unpackText(bytes));
