const buffers = new Set<ArrayBuffer>();

/** Lets bytes in the running task's result leave the thread without a copy. The thread loses them. */
export function handOver(bytes: Uint8Array): void {
  const { buffer, length } = bytes;
  // A small Buffer shares its memory with others.
  if (buffer instanceof ArrayBuffer && buffer.byteLength === length) buffers.add(buffer);
}

/** A task's outcome, as piscina must be given it to move what the task handed over. */
export async function withHandedOver<T>(outcome: T): Promise<T> {
  if (buffers.size === 0) return outcome;
  const { move, transferableSymbol, valueSymbol } = await import('piscina');
  const transferList = [...buffers];
  buffers.clear();
  return move({ [transferableSymbol]: transferList, [valueSymbol]: outcome } as never) as T;
}
