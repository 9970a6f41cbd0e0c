import { FascicleError } from '../document/fascicle-error.ts';
import { claimedFormat, type Format, identify } from '../parsers/gateway.ts';
import type { SourceFile } from './engine.ts';

/** The formats that have pages or headings to split at. */
export const BOOK_EXTENSIONS: readonly string[] = ['pdf', 'epub', 'docx', 'doc', 'odt', 'rtf', 'html', 'htm', 'md'];

const notABook = (cause: string): FascicleError =>
  new FascicleError('UNSUPPORTED_FORMAT', `${cause} A book must be one of: ${BOOK_EXTENSIONS.join(', ')}.`);

/** The format of a file that is to be split. */
export function bookFormatOf(file: SourceFile): Format {
  const claimed = claimedFormat(file);
  let format: Format;
  try {
    // A name such as "Maths 3.2" claims no format, which leaves it to the bytes.
    format = identify(claimed ? file : { bytes: file.bytes, name: null });
  } catch (error) {
    if (file.bytes.length === 0) throw error;
    if (!claimed) throw notABook('The file is in no format that can be read.');
    // A PDF keeps its header however badly it is cut short, so this is no damaged PDF.
    throw claimed.plugin.id === 'pdf' ? notABook('The file is labelled .pdf, but it is not a PDF.') : error;
  }
  if (Object.keys(format.plugin.formats).some((extension) => BOOK_EXTENSIONS.includes(extension))) return format;
  throw notABook(`The file is ${format.plugin.description}, which has no chapters.`);
}
