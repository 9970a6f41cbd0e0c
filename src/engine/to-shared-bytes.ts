const ballast = new WeakMap<ArrayBufferLike, ArrayBuffer>();

/**
 * The same bytes in memory that every thread can read without a copy.
 *
 * V8 leaves shared memory out when it decides to collect garbage, so dead files would pile up by the gigabyte. An
 * ordinary buffer of the same size, which lives as long, makes it count. That one is never written, so it costs nothing.
 */
export function toSharedBytes(bytes: Uint8Array): Uint8Array {
  let shared = bytes;
  if (!(bytes.buffer instanceof SharedArrayBuffer)) {
    shared = new Uint8Array(new SharedArrayBuffer(bytes.length));
    shared.set(bytes);
  }
  if (!ballast.has(shared.buffer)) ballast.set(shared.buffer, new ArrayBuffer(shared.length));
  return shared;
}
