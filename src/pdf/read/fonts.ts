import { advanceOf, charactersOf, inkOfCode, writesDown } from '../pdfium/internals.ts';
import type { PdfFile } from '../pdfium/pdf-file.ts';
import type { Pdfium } from '../pdfium/pdfium.ts';
import { printable } from './clean-text.ts';
import { kindOf, type Shape } from './glyph.ts';

export interface Font {
  /** Without its subset prefix. */
  readonly name: string;
  readonly bold: boolean;
  readonly italic: boolean;
  readonly monospace: boolean;
  /** The kind of symbols that it has in place of letters. */
  readonly symbols: 'symbol' | 'dingbats' | null;
  /** The advance, in ems, of the glyph that stands for a character; 0 where the font has none. */
  widthOf(code: number): number;
  readonly writesDown: boolean;
  /** The glyph that has this code in the font. */
  shapeOf(code: number): Shape;
}

const ITALIC_FLAG = 1 << 6;
const FORCE_BOLD_FLAG = 1 << 18;
const BOLD_NAME =
  /bold|black|heavy|demi|[-,]bd|-medi(?:ital)?$|^(?:cm|ec|sf|lm)(?:ss)?(?:bx|b\d|sx)|^cmmib|^linlibertine\w*[BZ]I?$/i;
const ITALIC_NAME = /ital|oblique|slant|(?:-|bold|regular)it$|^(?:cm|ec|sf)(?:bx)?(?:ti|sl|mi)\d/i;
const MONOSPACE_NAME = /mono(?!type)|courier|consol|menlo|monaco|typewriter|code|nimbusmon|^(?:cm|ec|sf|tx|t1x)\w?tt/i;
const NOT_A_CHARACTER = 0xfdd0;
/** Bounds the memory of a file that embeds new fonts on every page. */
const MAX_KEPT_FONTS = 200;

const symbolsOf = (name: string): Font['symbols'] =>
  /wingding|webding|dingbat/i.test(name) ? 'dingbats' : /^symbol|symbol(?:mt)?$/i.test(name) ? 'symbol' : null;

function readShape(pdfium: Pdfium, font: number, code: number, symbols: Font['symbols']): Shape {
  const text = charactersOf(pdfium, font, code) || String.fromCharCode(code);
  const ink = inkOfCode(pdfium, font, code);
  const width = Math.max(advanceOf(pdfium, font, code), ink.right);
  return {
    text,
    kind: kindOf(text),
    width,
    ink,
    isPlain: /^[ -~]$/.test(text) && symbols !== 'dingbats',
    identity: null,
  };
}

function describe({ pdfium }: PdfFile, handle: number): Font {
  const { api } = pdfium;
  const fullName = pdfium.readString('utf8', (...out) => api.FPDFFont_GetBaseFontName(handle, ...out));
  const name = printable(fullName).replace(/^[A-Z]{6}\+/, '');
  const flags = Math.max(0, api.FPDFFont_GetFlags(handle));
  const widths = new Map<number, number>();
  const measure = (code: number): number =>
    api.FPDFFont_GetGlyphWidth(handle, code, 1, pdfium.scratch) ? pdfium.float(0) : 0;
  const fallback = measure(NOT_A_CHARACTER);
  const widthOf = (code: number): number => {
    const width = widths.get(code) ?? measure(code);
    widths.set(code, width);
    return width === fallback ? 0 : width;
  };
  const symbols = symbolsOf(name);
  const shapes: Shape[] = [];
  const shapeOf = (code: number): Shape => {
    shapes[code] ??= readShape(pdfium, handle, code, symbols);
    return shapes[code];
  };
  const samples = [...'iltamw'].map((letter) => widthOf(letter.charCodeAt(0))).filter((width) => width > 0);
  return {
    name,
    bold: BOLD_NAME.test(name) || (flags & FORCE_BOLD_FLAG) !== 0,
    italic: ITALIC_NAME.test(name) || (flags & ITALIC_FLAG) !== 0,
    monospace: MONOSPACE_NAME.test(name) || (samples.length >= 4 && new Set(samples).size === 1),
    symbols,
    widthOf,
    writesDown: writesDown(pdfium, handle),
    shapeOf,
  };
}

/**
 * The fonts of one file. PDFium drops a font with the last page that uses it and parses it again for the next,
 * so each is kept alive by a text object that belongs to no page.
 */
export class Fonts {
  static readonly #ofFile = new WeakMap<PdfFile, Fonts>();
  readonly #file: PdfFile;
  readonly #kept = new Map<number, { readonly font: Font; readonly keeper: number }>();

  private constructor(file: PdfFile) {
    this.#file = file;
    file.onClose(() => this.#release());
  }

  /** The fonts that this hands out are good until it is next called for the file. */
  static of(file: PdfFile): Fonts {
    const fonts = Fonts.#ofFile.get(file) ?? new Fonts(file);
    Fonts.#ofFile.set(file, fonts);
    if (fonts.#kept.size > MAX_KEPT_FONTS) fonts.#release();
    return fonts;
  }

  get(handle: number): Font {
    const known = this.#kept.get(handle);
    if (known) return known.font;
    const font = describe(this.#file, handle);
    this.#kept.set(handle, {
      font,
      keeper: this.#file.pdfium.api.FPDFPageObj_CreateTextObj(this.#file.handle, handle, 1),
    });
    return font;
  }

  #release(): void {
    for (const { keeper } of this.#kept.values()) this.#file.pdfium.api.FPDFPageObj_Destroy(keeper);
    this.#kept.clear();
  }
}
