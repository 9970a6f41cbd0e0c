import { dingbatAt, symbolAt } from '../../document/symbol-font.ts';
import type { Font } from './fonts.ts';

/** TeX's bitmap fonts name no characters. These are the codes at which its T1 and OT1 encodings leave Latin-1. */
const TEX: Readonly<Record<number, string>> = {
  11: 'ff',
  12: 'fi',
  14: 'ffi',
  16: '“',
  17: '”',
  19: '«',
  20: '»',
  21: '–',
  22: '—',
  27: 'ff',
  28: 'fi',
  29: 'fl',
  30: 'ffi',
  31: 'ffl',
  136: '•',
};
const SYMBOL_AREA = 0xf000;

/** The character of a glyph whose font gives a code of its own in place of Unicode; null where there is no telling. */
export function legacyText(text: string, font: Font): string | null {
  const code = text.charCodeAt(0);
  if (font.name === '') return TEX[code] ?? null;
  const own = code >= SYMBOL_AREA ? code - SYMBOL_AREA : code;
  if (own > 0xff) return null;
  if (own === 0x20) return ' ';
  if (font.symbols === 'dingbats') return dingbatAt(own);
  if (font.symbols === 'symbol') return symbolAt(own).trim();
  return code === SYMBOL_AREA + 0xb7 || code === SYMBOL_AREA + 0xa7 ? '•' : null;
}
