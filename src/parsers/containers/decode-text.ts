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
  if (lost < 0 || isUtf8(bytes) || charset?.toLowerCase() === 'utf-8') return text;
  throw new FascicleError(
    'UNREADABLE_FILE',
    `Line ${text.slice(0, lost).split('\n').length} is not in UTF-8, nor in an encoding that the file declares. ` +
      'Save the file as UTF-8, or name its charset, such as windows-1252 or windows-1256.',
  );
}
