import { setFlagsFromString } from 'node:v8';

// These hold for the whole process, from the threads that start next, so the command sets them and the library does not.

/** Later releases have a cheaper compiler for warm code, and other names for the flags that say when to optimise. */
const IS_NODE_20 = process.version.startsWith('v20.');

/** Halves the time that V8's compiler takes from the work. `budget` is how much a function runs between looks at it. */
export function tuneV8(budget = 400_000): void {
  // A full collection drops the compiled code of every inner function, and a small heap had one for each book.
  setFlagsFromString('--initial-old-space-size=128');
  // Each thread compiles the same code for itself, and deep inlining costs more than it saves.
  setFlagsFromString('--max-inlined-bytecode-size-cumulative=250');
  setFlagsFromString('--no-turbo-loop-peeling');
  if (!IS_NODE_20) return;
  setFlagsFromString(`--interrupt-budget=${budget}`);
  setFlagsFromString('--max-bytecode-size-for-early-opt=0');
}

/** A command is often over before optimised code has paid for its compiling, so only what proves very hot gets it. */
export function tuneV8ForOneFile(): void {
  tuneV8(1_000_000);
  if (!IS_NODE_20) return;
  setFlagsFromString('--wasm-tiering-budget=50000000');
  // Most of PDFium's functions are never called.
  setFlagsFromString('--wasm-lazy-validation');
}
