import { readdirSync } from 'node:fs';
import { extname, join } from 'node:path';
import type { Bench } from '../harness/case.ts';
import { LAST_WORDS } from './sections.ts';
import { chaptersOf, shelf } from './textbook.ts';

/** The files of a format in the folder of real files, or below it. */
export function givenFiles({ files }: Bench, extension: string): string[] {
  if (!files) return [];
  return readdirSync(files, { recursive: true, encoding: 'utf8' })
    .filter((name) => extname(name).toLowerCase() === `.${extension}`)
    .map((name) => join(files, name))
    .sort();
}

/** What it holds is known only of a generated one. */
export interface BookFile {
  readonly path: string;
  readonly chapters?: number;
  readonly lastWords?: string;
}

/** The given PDFs, else generated books. */
export async function books(bench: Bench): Promise<BookFile[]> {
  const given = givenFiles(bench, 'pdf');
  if (given.length > 0) return given.map((path) => ({ path }));
  const pages = bench.scaled(150);
  return (await shelf(6, pages)).map((path) => ({ path, chapters: chaptersOf(pages), lastWords: LAST_WORDS }));
}
