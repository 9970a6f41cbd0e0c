const WASM_PAGE_BYTES = 65_536;

export interface WasmMemory {
  limitBytes: number;
  /** The size of the largest heap. A WebAssembly heap never shrinks. */
  readonly peakBytes: number;
  readonly wasRefused: boolean;
}

/**
 * Puts this thread's WebAssembly heaps under a limit, since Node's own limits leave them out. Emscripten grows a heap
 * from JavaScript, and takes a refusal for a failed `malloc`.
 */
export function watchWasmMemory(): WasmMemory {
  const state = { limitBytes: Number.POSITIVE_INFINITY, peakBytes: 0, wasRefused: false };
  const { prototype } = WebAssembly.Memory;
  const { grow } = prototype;
  prototype.grow = function (pages: number): number {
    const wanted = this.buffer.byteLength + pages * WASM_PAGE_BYTES;
    if (wanted > state.limitBytes) {
      state.wasRefused = true;
      throw new RangeError('The WebAssembly heap is at its limit.');
    }
    state.peakBytes = Math.max(state.peakBytes, wanted);
    return grow.call(this, pages);
  };
  return state;
}
