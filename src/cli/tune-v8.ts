import { setFlagsFromString } from 'node:v8';

/**
 * Settings for the threads that start from now on. They hold for the whole process, so the command sets them and the
 * library does not. Together they halve the time that V8's compiler takes from the work.
 */
export function tuneV8(): void {
  // A full collection drops the compiled code of every inner function, and a small heap had one for each book.
  setFlagsFromString('--initial-old-space-size=128');
  // Each thread compiles the same code for itself, and deep inlining costs more than it saves.
  setFlagsFromString('--max-inlined-bytecode-size-cumulative=250');
  setFlagsFromString('--no-turbo-loop-peeling');
}

/** A command is often over before optimised code has paid for its compiling, so only what proves very hot gets it. */
export function tuneV8ForOneFile(): void {
  tuneV8();
  // Later releases have a cheaper compiler for warm code, and other names for these.
  if (!process.version.startsWith('v20.')) return;
  setFlagsFromString('--interrupt-budget=1000000');
  setFlagsFromString('--max-bytecode-size-for-early-opt=0');
  setFlagsFromString('--wasm-tiering-budget=50000000');
  // Most of PDFium's functions are never called.
  setFlagsFromString('--wasm-lazy-validation');
}
