import { extname } from 'node:path';
import { FascicleError } from '../../document/fascicle-error.ts';
import { squash } from '../../document/fold.ts';
import { plainText } from '../../document/plain-text.ts';
import { parseDocument } from '../../parsers/gateway.ts';
import { warn } from '../exit-codes.ts';
import { readInput } from '../files/read-source.ts';

export interface Details {
  readonly title?: string;
  readonly language?: string;
  readonly metadata: Readonly<Record<string, string>>;
}

export interface ManifestRow extends Details {
  readonly file: string;
}

const headers = (names: string): ReadonlySet<string> => new Set(names.split(',').map(squash));
const FILE = headers('file, file name, path, file path, fichier, nom du fichier, chemin, الملف, اسم الملف');
const TITLE = headers('title, titre, العنوان');
const LANGUAGE = headers('language, lang, langue, اللغة');

const WORKBOOKS = ['.xlsx', '.xls', '.ods'];

/** The rows of a table with a `file` column. Columns other than that, `title` and `language` are metadata. */
export async function readManifest(path: string, charset?: string): Promise<ManifestRow[]> {
  const fault = (cause: string): FascicleError => new FascicleError('BAD_USER_INPUT', `${path}: ${cause}`);
  const rows = await readRows(path, charset).catch((error) => {
    throw error instanceof FascicleError && error.code !== 'BAD_USER_INPUT' ? fault(error.message) : error;
  });
  const isHeader = (cells: readonly string[]): boolean => cells.some((cell) => FILE.has(squash(cell)));
  const start = rows.findIndex(isHeader);
  const header = rows[start];
  if (!header) throw fault('No row names the columns. One of them must be "file".');
  const repeated = header.find((name, i) => name && header.findIndex((other) => keyOf(other) === keyOf(name)) < i);
  if (repeated) throw fault(`Two columns are named "${repeated}".`);
  const [file = -1, title = -1, language = -1] = [FILE, TITLE, LANGUAGE].map((names) =>
    header.findIndex((name) => names.has(squash(name))),
  );

  // Loaded only for a manifest: its names of languages and zod are a third of the command's start.
  const { languageTag } = await import('./language-tag.ts');
  const body = rows.slice(start + 1).filter((cells) => cells.some(squash) && cells[file] !== header[file]);
  return body.map((cells) => {
    const name = cells[file];
    if (!name) throw fault(`The row "${cells.filter(Boolean).join(', ')}" names no file.`);
    const stray = cells.find((cell, i) => cell && !header[i]);
    if (stray)
      throw fault(
        `In the row of ${name}, "${stray}" is in a column without a name. Name it, or quote the value before it.`,
      );
    const tag = cells[language] ? languageTag(cells[language]) : undefined;
    if (tag === null)
      throw fault(`In the row of ${name}, "${cells[language]}" is no language. Write a tag such as fr.`);
    const metadata = cells.flatMap((cell, i) =>
      cell && ![file, title, language].includes(i) ? [[keyOf(header[i] ?? ''), cell]] : [],
    );
    return { file: name, title: cells[title] || undefined, language: tag, metadata: Object.fromEntries(metadata) };
  });
}

/** "Subject" and "subject" must be one key, or a filter would find half of a library. */
export const keyOf = (name: string): string => name.trim().toLowerCase();

/** The parser knows the encodings, separators and titles that tables are saved with. */
async function readRows(path: string, charset: string | undefined): Promise<string[][]> {
  const name = WORKBOOKS.includes(extname(path).toLowerCase()) ? path : 'manifest.csv';
  const unneeded = (): never => {
    throw new FascicleError('UNSUPPORTED_FORMAT', 'The manifest is not a table.');
  };
  const { blocks, hiddenLeftOut } = await parseDocument(
    { name, charset, bytes: await readInput(path) },
    { openPdf: unneeded, recogniseImage: unneeded },
  );
  if (hiddenLeftOut.length > 0) warn(`${path}: hidden ${hiddenLeftOut.join(', ')} left out. Show them to use them.`);
  return blocks
    .flatMap((block) => (block.type === 'table' ? block.rows : []))
    .map(({ cells }) => cells.map((cell) => plainText(cell.blocks).normalize().replace(/\s+/g, ' ').trim()));
}
