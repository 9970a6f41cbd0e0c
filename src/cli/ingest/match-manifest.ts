import { posix } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { groupBy } from '../../document/collections.ts';
import { FascicleError } from '../../document/fascicle-error.ts';
import type { Details, ManifestRow } from './read-manifest.ts';

export interface Match {
  readonly detailsByBook: ReadonlyMap<string, Details>;
  /** The files that rows name and the folder lacks. */
  readonly missing: readonly string[];
}

const plain = (path: string): string => posix.normalize(path.replaceAll('\\', '/')).normalize().toLowerCase();

/** Finds each row's book by its path in the folder or, where only one book has it, by its name, with or without extension. */
export function matchManifest(rows: readonly ManifestRow[], books: readonly string[]): Match {
  const byPath = groupBy(books, plain);
  const byName = groupBy(books, (book) => posix.basename(plain(book)));
  const byStem = groupBy(books, (book) => posix.parse(plain(book)).name);

  /** A path from another machine, such as C:\Books\maths\3.pdf, counts from where it meets the folder's. */
  function booksNamed(file: string): readonly string[] {
    if (books.includes(file)) return [file];
    const name = plain(file);
    const parts = name.split('/');
    const isAbsolute = /^(?:[a-z]:)?\//.test(name);
    const tails = isAbsolute ? parts.map((_, i) => parts.slice(i).join('/')) : [name];
    return tails.map((tail) => byPath.get(tail)).find(Boolean) ?? byName.get(name) ?? byStem.get(name) ?? [];
  }

  const detailsByBook = new Map<string, Details>();
  const missing: string[] = [];
  for (const { file, ...details } of rows) {
    const [book, other] = booksNamed(file);
    if (other)
      throw new FascicleError(
        'BAD_USER_INPUT',
        `In the manifest, "${file}" could be ${book} or ${other}. Write its path.`,
      );
    if (!book) missing.push(file);
    else if (isDeepStrictEqual(details, detailsByBook.get(book) ?? details)) detailsByBook.set(book, details);
    else throw new FascicleError('BAD_USER_INPUT', `The manifest has two rows for ${book}, and they differ.`);
  }
  return { detailsByBook, missing };
}
