import type { CFunction, Pdfium } from './pdfium.ts';

// PDFium's public way to glyphs is its text page, which takes as long to build as the page does, to find an order and
// spaces that we find again. This file goes past it, to the C++ objects of the one build that package.json pins.
// Its test holds every value against the text page's, and fails on a build that is laid out otherwise.

/** Byte offsets of `char_codes_` and `char_pos_` in CPDF_TextObject. A vector starts with its begin and end. */
const CHAR_CODES = 104;
const CHAR_POSITIONS = 116;

/** Places in CPDF_Font's table of virtual methods. */
const IS_VERT_WRITING = 15;
const UNICODE_FROM_CHAR_CODE = 21;
const GET_CHAR_WIDTH = 24;
const GET_CHAR_BBOX = 25;

/** Word offsets in the data of a WideString. */
const REFERENCES = 0;
const LENGTH = 1;
const CHARACTERS = 3;

/** Stands between two glyphs where the text is kerned. */
const KERNING = 0xffffffff;
const UNITS_PER_EM = 1000;
const LAST_CODE_POINT = 0x10ffff;

/** The extent of a glyph's shape, in ems to the right of and above its origin. */
export interface Ink {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

/** Visits the glyphs of a text object: the code of each in its font, and how far along the baseline it stands. */
export function forEachCode({ module }: Pdfium, object: number, visit: (code: number, offset: number) => void): void {
  const word = (address: number): number => module.HEAPU32[address >>> 2] as number;
  const codes = word(object + CHAR_CODES);
  const size = word(object + CHAR_CODES + 4) - codes;
  // The first glyph stands at the object's origin, and has no position of its own.
  const positions = word(object + CHAR_POSITIONS) - 4;
  for (let at = 0; at < size; at += 4) {
    const code = word(codes + at);
    if (code !== KERNING) visit(code, at === 0 ? 0 : (module.HEAPF32[(positions + at) >>> 2] as number));
  }
}

function methodOf({ module }: Pdfium, font: number, place: number): CFunction {
  const table = module.HEAPU32[font >>> 2] as number;
  return module.wasmExports.__indirect_function_table.get(module.HEAPU32[(table >>> 2) + place] as number);
}

export const writesDown = (pdfium: Pdfium, font: number): boolean =>
  methodOf(pdfium, font, IS_VERT_WRITING)(font) !== 0;

/** In ems. */
export const advanceOf = (pdfium: Pdfium, font: number, code: number): number =>
  methodOf(pdfium, font, GET_CHAR_WIDTH)(font, code) / UNITS_PER_EM;

export function inkOfCode(pdfium: Pdfium, font: number, code: number): Ink {
  methodOf(pdfium, font, GET_CHAR_BBOX)(pdfium.scratch, font, code);
  const ems = (index: number): number => (pdfium.uint(index) | 0) / UNITS_PER_EM;
  const [left, top, right, bottom] = [ems(0), ems(1), ems(2), ems(3)];
  return { left, right, top: Math.max(top, bottom), bottom: Math.min(top, bottom) };
}

/** The characters that the font gives to a code, in the file's own order; empty where it gives none. */
export function charactersOf(pdfium: Pdfium, font: number, code: number): string {
  const data = methodOf(pdfium, font, UNICODE_FROM_CHAR_CODE)(font, code);
  if (!data) return '';
  const words = pdfium.module.HEAPU32.subarray(data >>> 2);
  let text = '';
  for (const point of words.subarray(CHARACTERS, CHARACTERS + (words[LENGTH] as number)))
    text += String.fromCodePoint(point > LAST_CODE_POINT ? 0 : point);
  if (--(words[REFERENCES] as number) === 0) pdfium.api.free(data);
  return text;
}
