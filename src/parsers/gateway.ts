import { extname } from 'node:path';
import type { ParsedDocument } from '../document/block.ts';
import { FascicleError } from '../document/fascicle-error.ts';
import { Hidden, type HiddenKind } from './hidden.ts';
import { checkSize } from './limits.ts';
import type { ParseContext, ParseInput, ParserPlugin } from './parser-plugin.ts';
import { PLUGINS } from './plugins.ts';

export interface ParserInfo {
  readonly id: string;
  readonly extensions: readonly string[];
}

export interface Format {
  readonly plugin: ParserPlugin;
  readonly extension: string;
  readonly contentType: string;
}

type Label = Pick<ParseInput, 'name' | 'contentType'>;

export const listParsers = (): ParserInfo[] =>
  PLUGINS.map(({ id, formats }) => ({ id, extensions: Object.keys(formats) }));

const formatsOf = (plugin: ParserPlugin): Format[] =>
  Object.entries(plugin.formats).map(([extension, [contentType]]) => ({ plugin, extension, contentType }));

const FORMATS = PLUGINS.flatMap(formatsOf);

/** The format that a file claims by its extension, else by its content type. */
export function claimedFormat({ name, contentType }: Label): Format | undefined {
  const extension = extname(name ?? '')
    .slice(1)
    .toLowerCase();
  const type = contentType?.split(';')[0]?.trim().toLowerCase() ?? '';
  return (
    FORMATS.find((format) => format.extension === extension) ??
    FORMATS.find((format) => format.plugin.formats[format.extension]?.includes(type))
  );
}

export function unsupportedFormat({ name, contentType }: Label): FascicleError {
  const label = name ? `"${name}"` : `a file with no name${contentType ? ` and the type ${contentType}` : ''}`;
  const extensions = FORMATS.map(({ extension }) => extension).join(', ');
  return new FascicleError(
    'UNSUPPORTED_FORMAT',
    `No parser reads ${label}. Its name must end in one of: ${extensions}.`,
  );
}

/** The format that a file claims, once checked against its bytes. A file with no extension is told by its bytes. */
export function identify(input: ParseInput): Format {
  const bytes = Buffer.from(input.bytes.buffer, input.bytes.byteOffset, input.bytes.byteLength);
  if (bytes.length === 0) throw new FascicleError('UNREADABLE_FILE', 'The file is empty.');
  const claimed = claimedFormat(input);
  if (claimed?.plugin.recognises(bytes, true)) return claimed;

  const recognisers = PLUGINS.filter((plugin) => plugin.recognises(bytes, false));
  if (!claimed) {
    const [found] = extname(input.name ?? '') === '' ? recognisers.flatMap(formatsOf) : [];
    if (!found) throw unsupportedFormat(input);
    return found;
  }
  const [alias] = recognisers.filter(({ id }) => claimed.plugin.aliases?.includes(id)).flatMap(formatsOf);
  if (alias) return alias;
  throw mismatch(claimed, recognisers[0]);
}

function mismatch(claimed: Format, actual: ParserPlugin | undefined): FascicleError {
  const cause = actual
    ? `it is ${actual.description}. Give it the right extension (${Object.keys(actual.formats).join(', ')})`
    : `it is not ${claimed.plugin.description}: it is damaged, cut short or of another format`;
  return new FascicleError('UNREADABLE_FILE', `The file is labelled .${claimed.extension}, but ${cause}.`);
}

export interface ParsedFile extends ParsedDocument {
  /** The kinds of hidden content that the file has and the blocks lack. */
  readonly hiddenLeftOut: readonly HiddenKind[];
}

/** Parses a file of any registered format. */
export async function parseDocument(input: ParseInput, context: ParseContext): Promise<ParsedFile> {
  const { plugin } = identify(input);
  const parse = await plugin.load();
  try {
    const hidden = new Hidden(input.includeHidden === true);
    const document = await parse(input, { ...context, hidden });
    checkSize(document.blocks);
    return { ...document, hiddenLeftOut: hidden.leftOut };
  } catch (error) {
    if (error instanceof FascicleError || (error instanceof Error && error.name === 'AbortError')) throw error;
    // Libraries, and reads past the end of a record, report damage with errors of their own.
    const message = `The file looks like ${plugin.description}, but it is damaged. Open it in its program and save it again.`;
    throw new FascicleError('UNREADABLE_FILE', message, { cause: error });
  }
}
