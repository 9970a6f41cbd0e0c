import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import { headOf } from '../signatures.ts';

const LATIN = 'utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 cp1252 cp1250 mac-roman';
const OTHER_SCRIPTS = 'cp1251 cp1253 cp1255 cp1256 iso-8859-6 koi8-r cp874 cp932 cp949 euc-jp gb18030 big5';

/** The text of a file in any common encoding, with its lines ending in `\n`. */
export const decodeText = async (bytes: Uint8Array, declared = ''): Promise<string> =>
  (await decode(bytes, declared)).replace(/\r\r\n|\r\n?/g, '\n');

const GOOD_CHARACTERS_A_FAULT = 4;

/** One stray byte, as where a log line was cut, must not turn all the rest into another encoding. */
function isMostlyUtf8(bytes: Uint8Array): boolean {
  if (isUtf8(bytes)) return !bytes.includes(0);
  const others = new TextDecoder().decode(bytes).replace(/\p{ASCII}+/gu, '');
  const good = others.replaceAll('\ufffd', '').length;
  return good > GOOD_CHARACTERS_A_FAULT * (others.length - good) && !bytes.includes(0);
}

/** Bytes that read as UTF-8 are that, whatever the file declares. */
async function decode(bytes: Uint8Array, declared: string): Promise<string> {
  if (isMostlyUtf8(bytes)) return new TextDecoder().decode(bytes);
  const encoding =
    bytes[0] === 0xfe && bytes[1] === 0xff
      ? 'utf-16be'
      : iconv.encodingExists(declared)
        ? declared
        : await detect(bytes);
  // Files that say Latin-1 or ASCII mean Windows-1252, as browsers know.
  return iconv.decode(bytes, encoding.replace(/-sig$/i, '').replace(/^(iso-8859-1|latin1|(us-)?ascii)$/i, 'cp1252'));
}

/** The text of HTML or XML, which may declare its encoding. */
export const decodeMarkup = (bytes: Uint8Array): Promise<string> =>
  decodeText(
    bytes,
    /<(?:meta|\?xml)[^<>]+(?:charset|encoding)=["']?(?!utf|unicode)([\w-]+)/i.exec(headOf(bytes, 4096))?.[1],
  );

/** Other scripts put whole words outside ASCII. Offered for any file, they take a short French one for Macedonian. */
async function detect(bytes: Uint8Array): Promise<string> {
  const { chardet } = await import('jschardet');
  const candidates = /[\x80-\xff]{3}/.test(Buffer.from(bytes).toString('latin1')) ? `${LATIN} ${OTHER_SCRIPTS}` : LATIN;
  return chardet.detect(bytes, { includeEncodings: candidates.split(' '), maxBytes: bytes.length }).encoding ?? 'utf-8';
}

const CODE_PAGE_NAMES: Readonly<Record<number, string>> = { 1200: 'utf-16le', 10000: 'macintosh', 65001: 'utf-8' };

/** Text in a Windows code page, as the older Office formats name their encodings. */
export const decodeCodePage = (bytes: Uint8Array, codePage: number): string =>
  iconv.decode(
    bytes,
    CODE_PAGE_NAMES[codePage] ?? (iconv.encodingExists(`cp${codePage}`) ? `cp${codePage}` : 'cp1252'),
  );
