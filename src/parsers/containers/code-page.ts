import iconv from 'iconv-lite';

const CODE_PAGE_NAMES: Readonly<Record<number, string>> = { 1200: 'utf-16le', 10000: 'macintosh', 65001: 'utf-8' };

/** Text in a Windows code page, as the older Office formats name their encodings. */
export const decodeCodePage = (bytes: Uint8Array, codePage: number): string =>
  iconv.decode(
    bytes,
    CODE_PAGE_NAMES[codePage] ?? (iconv.encodingExists(`cp${codePage}`) ? `cp${codePage}` : 'cp1252'),
  );
