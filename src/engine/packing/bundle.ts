const WORD = 4;

/** Byte strings in one buffer: their count, where each ends, then the strings. Any one is found without the others. */
export function bundle(
  parts: readonly Uint8Array[],
  allocate = (size: number): Uint8Array => new Uint8Array(size),
): Uint8Array {
  let end = WORD * (1 + parts.length);
  const bytes = allocate(parts.reduce((size, part) => size + part.length, end));
  const view = new DataView(bytes.buffer);
  view.setUint32(0, parts.length, true);
  parts.forEach((part, i) => {
    bytes.set(part, end);
    end += part.length;
    view.setUint32(WORD * (1 + i), end, true);
  });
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
