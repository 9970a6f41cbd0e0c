import { randomUUID } from 'node:crypto';
import { isAnyArrayBuffer, isUint8Array } from 'node:util/types';
import { FascicleError } from '../document/fascicle-error.ts';
import { toSharedBytes } from '../document/shared-bytes.ts';
import { validateTypes } from '../document/validate.ts';
import type { SourceFile } from '../engine/engine.ts';
import type { FileOptions } from './file-options.ts';

const OPTION_TYPES = {
  name: 'string',
  password: 'string',
  charset: 'string',
  includeHidden: 'boolean',
  onProgress: 'function',
};

export function sourceOf(given: Uint8Array | ArrayBuffer, options: FileOptions): SourceFile {
  validateTypes(options, OPTION_TYPES);
  const { name, password, signal } = options;
  if (signal && typeof signal.addEventListener !== 'function') {
    throw new FascicleError('BAD_USER_INPUT', "signal must be an AbortSignal, such as an AbortController's `signal`.");
  }
  const bytes = isAnyArrayBuffer(given) ? new Uint8Array(given) : given;
  if (!isUint8Array(bytes)) {
    throw new FascicleError('BAD_USER_INPUT', "Give the file's bytes, such as `await readFile(path)` returns.");
  }
  return { id: randomUUID(), name: name ?? null, bytes: toSharedBytes(bytes), password };
}
