import { getPriority, setPriority } from 'node:os';
import { getHeapStatistics } from 'node:v8';
import { FascicleError } from '../../document/fascicle-error.ts';
import { withHandedOver } from './hand-over.ts';
import { type Host, remoteHost } from './host.ts';
import { outOfMemory } from './limit-errors.ts';
import { failure, type Outcome } from './outcome.ts';
import { RETIRED, type TaskMessage } from './protocol.ts';
import { TASKS } from './tasks.ts';
import { watchWasmMemory } from './wasm-memory.ts';

/** A thread whose heap has grown past this is replaced, which is the only way to give the memory back. */
const MAX_KEPT_HEAP_BYTES = 256 * 2 ** 20;
/** pdf-lib keeps every name that it has ever parsed, so a thread is replaced before they crowd out a file. */
const MAX_KEPT_SHARE_OF_OBJECTS = 0.5;
/** An idle thread collects no garbage, so one that was handed a file this large leaves, and the file's memory with it. */
const LARGE_FILE_BYTES = 32 * 2 ** 20;
const IDLE_MS = 5000;

// Requests and the database go before this work. Only on Linux does a thread have a priority of its own.
try {
  if (process.platform === 'linux') setPriority(Math.min(getPriority() + 8, 19));
} catch {
  // A sandbox may forbid it.
}

// Libraries remark on a damaged file here, which would land in the service's log or in a command's output.
for (const level of ['log', 'warn', 'error'] as const) console[level] = () => {};

const memory = watchWasmMemory();
let worn = false;
let hasHeldLargeFile = false;
let idle: NodeJS.Timeout | undefined;

const retire = (): never => process.exit(RETIRED);

/** The entry point of every worker thread. */
export default async function runTask(message: TaskMessage): Promise<Outcome<unknown>> {
  const { name, input, memoryMb, port } = message;
  if (worn) retire();
  clearTimeout(idle);
  hasHeldLargeFile ||= (input.file?.bytes.length ?? 0) > LARGE_FILE_BYTES;
  memory.limitBytes = memoryMb * 2 ** 20;
  let outcome: Outcome<unknown>;
  let isTooLong = false;
  try {
    const task = (await TASKS[name]()) as (input: unknown, host: Host) => unknown;
    outcome = { value: await task(input, remoteHost(port)) };
  } catch (error) {
    isTooLong = error instanceof RangeError && error.message === 'Invalid string length';
    // After a trap, PDFium's heap cannot be trusted with another file.
    worn = error instanceof WebAssembly.RuntimeError;
    outcome = failure(
      worn
        ? new FascicleError('UNREADABLE_FILE', 'The file is damaged: it crashed the reader. Export it again.')
        : error,
    );
  }
  // PDFium leaves out, without a word, what it has no memory for.
  if (memory.wasRefused || isTooLong) outcome = failure(outOfMemory(memoryMb));
  worn ||= memory.wasRefused || memory.peakBytes > MAX_KEPT_HEAP_BYTES;
  worn ||= getHeapStatistics().used_heap_size > MAX_KEPT_SHARE_OF_OBJECTS * memory.limitBytes;
  if (worn || hasHeldLargeFile) idle = setTimeout(retire, worn ? 0 : IDLE_MS);
  return withHandedOver(outcome);
}
