import { createHash, randomUUID } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { mkdir, rename, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Named for the generators' source, so that a changed one never meets an old file. */
const FOLDER = join(
  tmpdir(),
  'fascicle-bench',
  readdirSync(import.meta.dirname)
    .reduce((hash, name) => hash.update(readFileSync(join(import.meta.dirname, name))), createHash('sha256'))
    .digest('hex')
    .slice(0, 12),
);

/** The path of a generated file, which is built only the first time. */
export async function cached(name: string, build: () => Uint8Array | Promise<Uint8Array>): Promise<string> {
  const path = join(FOLDER, name);
  if (existsSync(path)) return path;
  const draft = `${path}.${randomUUID()}`;
  await mkdir(FOLDER, { recursive: true });
  await writeFile(draft, await build());
  await rename(draft, path);
  return path;
}
