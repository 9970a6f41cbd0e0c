/** Node has these globals, but TypeScript declares them only with the DOM. */
declare namespace WebAssembly {
  class RuntimeError extends Error {}

  class Memory {
    readonly buffer: ArrayBuffer;
    grow(pages: number): number;
  }
}
