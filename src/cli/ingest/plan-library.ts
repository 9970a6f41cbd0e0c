import { FascicleError } from '../../document/fascicle-error.ts';
import { warn } from '../exit-codes.ts';
import { findBooks } from './find-books.ts';
import type { Book } from './library-loader.ts';
import { matchManifest } from './match-manifest.ts';
import { keyOf, readManifest } from './read-manifest.ts';

export interface LibraryFlags {
  readonly manifest?: string;
  readonly charset?: string;
  readonly language?: string;
  readonly meta?: readonly string[];
}

/** Each book of a folder with what is to be said of it. A manifest's row counts over the flags. */
export async function planLibrary(folder: string, flags: LibraryFlags): Promise<Book[]> {
  const { manifest, charset, language, meta = [] } = flags;
  const metadata = Object.fromEntries(meta.map(parsePair));
  const files = await findBooks(folder);
  const rows = manifest === undefined ? [] : await readManifest(manifest, charset);
  const { detailsByBook, missing } = matchManifest(rows, files);
  if (manifest !== undefined) {
    // The next run would add the metadata, but could not change the title or split again in the right language.
    const unlisted = files.filter((file) => !detailsByBook.has(file));
    const lacking = `The manifest names files that ${folder} lacks: ${missing.join(', ')}.`;
    const leftOut = `The manifest has no row for: ${unlisted.join(', ')}.`;
    if (unlisted.length > 0 && (missing.length > 0 || detailsByBook.size === 0)) {
      const advice = 'Nothing was loaded. Correct the names, or remove those rows.';
      throw new FascicleError('BAD_USER_INPUT', [...(missing.length > 0 ? [lacking] : []), leftOut, advice].join('\n'));
    }
    if (missing.length > 0) warn(lacking);
    if (unlisted.length > 0) warn(leftOut);
  }
  return files.map((file) => {
    const row = detailsByBook.get(file);
    return {
      file,
      title: row?.title,
      language: row?.language ?? language,
      metadata: { ...metadata, ...row?.metadata },
    };
  });
}

function parsePair(pair: string): [string, string] {
  const [, key = '', value] = /^([^=]*)=(.*)$/s.exec(pair) ?? [];
  if (!keyOf(key) || value === undefined) {
    throw new FascicleError('BAD_USER_INPUT', `--meta takes key=value, such as grade=5, not "${pair}".`);
  }
  return [keyOf(key), value.trim()];
}
