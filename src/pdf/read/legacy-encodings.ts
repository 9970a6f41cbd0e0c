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
const F_LIGATURES = ['fi', 'ff', 'ffi'];
/** The share of its width by which a ligature may differ from its letters set apart. */
const MAX_MISFIT = 0.12;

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

/** An unnamed glyph inside a Latin word is nearly always a ligature of f. Its width, in ems, says which. */
export function ligatureByWidth(width: number, { drawn }: Font): string | null {
  const misfit = (letters: string): number =>
    Math.abs([...letters].reduce((sum, letter) => sum + drawn.widthOf(letter.charCodeAt(0)), 0) - width);
  const best = F_LIGATURES.reduce((a, b) => (misfit(b) < misfit(a) ? b : a));
  return drawn.widthOf('f'.charCodeAt(0)) > 0 && misfit(best) < MAX_MISFIT * width ? best : null;
}
