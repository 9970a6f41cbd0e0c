import { readdirSync } from 'node:fs';
import { extname, join } from 'node:path';
import type { Bench } from '../harness/case.ts';
import { shelf } from './textbook.ts';

/** The files of a format in the folder of real files, or below it. */
export function givenFiles({ files }: Bench, extension: string): string[] {
  if (!files) return [];
  return readdirSync(files, { recursive: true, encoding: 'utf8' })
    .filter((name) => extname(name).toLowerCase() === `.${extension}`)
    .map((name) => join(files, name))
    .sort();
}

/** The given PDFs, else generated books. */
export async function books(bench: Bench): Promise<string[]> {
  const given = givenFiles(bench, 'pdf');
  return given.length > 0 ? given : shelf(6, bench.scaled(150));
}
