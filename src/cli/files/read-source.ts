import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { Option } from 'commander';
import { FascicleError } from '../../document/fascicle-error.ts';
import type { SourceFile } from '../../engine/engine.ts';
import { sourceOf } from '../../library/source-of.ts';

const STANDARD_INPUT = '-';

export const passwordOption = (): Option =>
  new Option('--password <password>', 'the password of a locked file').env('FASCICLE_PASSWORD');

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'you have no permission to read it',
  ERR_FS_FILE_TOO_LARGE: 'it is larger than 2 GB',
};

export function refuseUnreadable(path: string, error: NodeJS.ErrnoException): never {
  const cause = CAUSES[error.code ?? ''];
  throw cause ? new FascicleError('BAD_USER_INPUT', `Cannot read ${path}: ${cause}.`) : error;
}

export const readInput = (path: string): Promise<Buffer> =>
  path === STANDARD_INPUT ? buffer(process.stdin) : readFile(path).catch((error) => refuseUnreadable(path, error));

export async function readSource(path: string, password: string | undefined): Promise<SourceFile> {
  const name = path === STANDARD_INPUT ? undefined : basename(path);
  return sourceOf(await readInput(path), { name, password });
}
