import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';

/** What people's programs write. Rarer encodings would only win over these on files too short to tell. */
const ENCODINGS = `utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 windows-1250 windows-1251 windows-1252 windows-1253
  windows-1254 windows-1255 windows-1256 iso-8859-2 iso-8859-6 iso-8859-15 mac-roman koi8-r cp874 cp932 cp949 euc-jp
  gb18030 big5`.split(/\s+/);

/** The text of a file in any common encoding. The detector takes 0.1 s to start, which UTF-8 is spared. */
export async function decodeText(bytes: Uint8Array): Promise<string> {
  if (isUtf8(bytes) && !bytes.includes(0)) return new TextDecoder().decode(bytes);
  const { chardet } = await import('jschardet');
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: bytes.length });
  return iconv.decode(bytes, (encoding ?? 'utf-8').replace(/-sig$/i, ''));
}

const CODE_PAGE_NAMES: Readonly<Record<number, string>> = { 1200: 'utf-16le', 10000: 'macintosh', 65001: 'utf-8' };

/** Text in a Windows code page, as the older Office formats name their encodings. */
export const decodeCodePage = (bytes: Uint8Array, codePage: number): string =>
  iconv.decode(
    bytes,
    CODE_PAGE_NAMES[codePage] ?? (iconv.encodingExists(`cp${codePage}`) ? `cp${codePage}` : 'cp1252'),
  );
