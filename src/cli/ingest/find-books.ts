import { readdir, stat } from 'node:fs/promises';
import { extname, join, sep } from 'node:path';
import { FascicleError } from '../../document/fascicle-error.ts';
import { BOOK_EXTENSIONS } from '../../engine/book-format.ts';

/** Hidden files and folders, Word's lock files, what zip tools add on a Mac, and a folder's own notes. */
const NOT_A_BOOK = /(?:^|\/)(?:\.|~\$|__MACOSX\/|(?:readme|licen[cs]e)\.\w+$)/i;

/** The books in a folder and below it, as sorted relative paths with forward slashes. */
export async function findBooks(folder: string): Promise<string[]> {
  if (!(await stat(folder).catch(() => null))?.isDirectory()) {
    throw new FascicleError('BAD_USER_INPUT', `${folder} is not a folder.`);
  }
  const candidates = (await readdir(folder, { recursive: true }))
    .map((path) => path.replaceAll(sep, '/'))
    .filter((path) => BOOK_EXTENSIONS.includes(extname(path).slice(1).toLowerCase()) && !NOT_A_BOOK.test(path));
  // A broken link stays in the list, to be reported as a book that cannot be read.
  const entries = await Promise.all(candidates.map((path) => stat(join(folder, path)).catch(() => null)));
  const books = candidates.filter((_, i) => !entries[i]?.isDirectory());
  if (books.length > 0) return books.sort(new Intl.Collator('en', { numeric: true }).compare);
  throw new FascicleError('BAD_USER_INPUT', `${folder} holds no books (${BOOK_EXTENSIONS.join(', ')}).`);
}
