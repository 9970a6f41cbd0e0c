import { randomUUID } from 'node:crypto';
import { isAnyArrayBuffer, isUint8Array } from 'node:util/types';
import { FascicleError } from '../document/fascicle-error.ts';
import { toSharedBytes } from '../document/shared-bytes.ts';
import type { SourceFile } from '../engine/engine.ts';
import type { FileOptions } from './file-options.ts';

export function sourceOf(given: Uint8Array | ArrayBuffer, { name, password }: FileOptions): SourceFile {
  const bytes = isAnyArrayBuffer(given) ? new Uint8Array(given) : given;
  if (!isUint8Array(bytes)) {
    throw new FascicleError('BAD_USER_INPUT', "Give the file's bytes, such as `await readFile(path)` returns.");
  }
  return { id: randomUUID(), name: name ?? null, bytes: toSharedBytes(bytes), password };
}
