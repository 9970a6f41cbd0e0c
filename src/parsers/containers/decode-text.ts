import { isUtf8 } from 'node:buffer';
import { decodeBuffer } from 'encoding-sniffer';
import { FascicleError } from '../../document/fascicle-error.ts';
import type { ParseInput } from '../parser-plugin.ts';

type Encoded = Pick<ParseInput, 'bytes' | 'charset'>;

/** Plain text may quote a `<meta charset>`, so only its byte order mark counts. */
const BYTE_ORDER_MARK = 3;
const MARKUP_HEAD = 4096;

/** A file's text, with its lines ending in `\n`. It is UTF-8 unless its byte order mark or the caller says otherwise. */
export const decodeText = (file: Encoded): string => decode(file, BYTE_ORDER_MARK);

/** The text of HTML or XML, which may also declare its encoding itself. */
export const decodeMarkup = (file: Encoded): string => decode(file, MARKUP_HEAD);

function decode({ bytes, charset }: Encoded, maxBytes: number): string {
  const options = { transportLayerEncodingLabel: charset ?? undefined, defaultEncoding: 'utf-8', maxBytes };
  const text = decodeBuffer(bytes as Buffer, options).replace(/\r\r\n|\r\n?/g, '\n');
  const lost = text.indexOf('\ufffd');
  if (lost < 0 || isUtf8(bytes) || /^utf-?8$/i.test(charset ?? '')) return text;
  const line = text.slice(0, lost).split('\n').length;
  const cause = charset
    ? `Line ${line} cannot be read as "${charset}": that is not the file's encoding, or not a name of one that is known.`
    : `Line ${line} is not in UTF-8, nor in an encoding that the file declares.`;
  throw new FascicleError(
    'UNREADABLE_FILE',
    `${cause} Save the file as UTF-8. The parser also takes a charset, such as windows-1252 or windows-1256.`,
  );
}
