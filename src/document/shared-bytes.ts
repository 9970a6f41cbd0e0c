const ballast = new WeakMap<SharedArrayBuffer, ArrayBuffer>();

/**
 * V8 leaves shared memory out when it decides to collect garbage, so dead files would pile up by the gigabyte. An
 * ordinary buffer of the same size, which lives as long, makes it count. That one is never written, so it costs nothing.
 */
function weighDown(shared: SharedArrayBuffer): void {
  if (!ballast.has(shared)) ballast.set(shared, new ArrayBuffer(shared.byteLength));
}

/** Zeros, in memory that every thread can read without a copy. */
export function allocateShared(size: number): Uint8Array {
  const shared = new SharedArrayBuffer(size);
  weighDown(shared);
  return new Uint8Array(shared);
}

/** The same bytes in such memory. */
export function toSharedBytes(bytes: Uint8Array): Uint8Array {
  if (bytes.buffer instanceof SharedArrayBuffer) {
    weighDown(bytes.buffer);
    return bytes;
  }
  const shared = allocateShared(bytes.length);
  shared.set(bytes);
  return shared;
}
