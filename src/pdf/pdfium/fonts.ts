import type { Ink } from '../../document/glyphs.ts';
import { printable } from '../clean-text.ts';
import type { DrawnFont, PathVisitor } from '../drawing.ts';
import { IDENTITY } from '../matrix.ts';
import { FONT, FONT_METHODS } from './internals.ts';
import { PdfObject, takeWideString } from './pdf-object.ts';
import type { OpenDocument, Pdfium } from './pdfium.ts';
import { traceSegments } from './segments.ts';

const UNITS_PER_EM = 1000;
const NOT_A_CHARACTER = 0xfdd0;
/** A font that is no object of its own is known by those that it is made of. */
const PARTS = ['FontDescriptor', 'DescendantFonts', 'ToUnicode', 'Encoding', 'CharProcs', 'Widths'];
/** Bounds the memory of a file that embeds new fonts on every page. */
const MAX_KEPT_FONTS = 200;

function idOf(dictionary: PdfObject, name: string): string {
  if (dictionary.objectNumber > 0) return String(dictionary.objectNumber);
  const numberOf = (part: PdfObject): number => part.objectNumber || (part.items[0]?.objectNumber ?? 0);
  return [name, ...PARTS.map((key) => dictionary.get(key).name ?? numberOf(dictionary.get(key)))].join(' ');
}

class PdfiumFont implements DrawnFont {
  readonly id: string;
  readonly name: string;
  readonly flags: number;
  readonly writesDown: boolean;
  readonly #pdfium: Pdfium;
  /** The FPDF_FONT. */
  readonly #handle: number;
  readonly #widths = new Map<number, number>();

  constructor(pdfium: Pdfium, handle: number) {
    this.#pdfium = pdfium;
    this.#handle = handle;
    const fullName = pdfium.readString('utf8', (...out) => pdfium.api.FPDFFont_GetBaseFontName(handle, ...out));
    this.id = idOf(new PdfObject(pdfium, pdfium.word(handle + FONT.dictionary)), fullName);
    this.name = printable(fullName).replace(/^[A-Z]{6}\+/, '');
    this.flags = Math.max(0, pdfium.api.FPDFFont_GetFlags(handle));
    this.writesDown = pdfium.method(handle, FONT_METHODS.isVertWriting)(handle) !== 0;
  }

  charactersOf(code: number): string {
    const pdfium = this.#pdfium;
    return takeWideString(pdfium, pdfium.method(this.#handle, FONT_METHODS.unicodeFromCharCode)(this.#handle, code));
  }

  advanceOf(code: number): number {
    return this.#pdfium.method(this.#handle, FONT_METHODS.getCharWidth)(this.#handle, code) / UNITS_PER_EM;
  }

  inkOf(code: number): Ink {
    const pdfium = this.#pdfium;
    pdfium.method(this.#handle, FONT_METHODS.getCharBBox)(pdfium.scratch, this.#handle, code);
    const ems = (index: number): number => (pdfium.uint(index) | 0) / UNITS_PER_EM;
    return { left: ems(0), right: ems(2), top: Math.max(ems(1), ems(3)), bottom: Math.min(ems(1), ems(3)) };
  }

  widthOf(codePoint: number): number {
    const width = this.#measure(codePoint);
    return width === this.#measure(NOT_A_CHARACTER) ? 0 : width;
  }

  program(): Uint8Array | null {
    const pdfium = this.#pdfium;
    const { api, scratch } = pdfium;
    if (api.FPDFFont_GetIsEmbedded(this.#handle) !== 1) return null;
    const bytes = pdfium.readBytes(
      (...out) => api.FPDFFont_GetFontData(this.#handle, ...out, scratch) && pdfium.uint(0),
    );
    return bytes.length > 0 ? bytes : null;
  }

  glyphNames(): Map<number, string> {
    const dictionary = new PdfObject(this.#pdfium, this.#pdfium.word(this.#handle + FONT.dictionary));
    const names = new Map<number, string>();
    let code = 0;
    for (const item of dictionary.get('Encoding').get('Differences').items) {
      if (item.name === null) code = item.number;
      else names.set(code++, item.name);
    }
    return names;
  }

  glyphIndexOf(code: number): number {
    return this.#pdfium.method(this.#handle, FONT_METHODS.glyphFromCharCode)(this.#handle, code, 0);
  }

  trace(code: number, visit: PathVisitor): void {
    const pdfium = this.#pdfium;
    const { api } = pdfium;
    const path = this.#takingCodes(() => api.FPDFFont_GetGlyphPath(this.#handle, code, 1));
    const count = api.FPDFGlyphPath_CountGlyphSegments(path);
    traceSegments(pdfium, count, (index) => api.FPDFGlyphPath_GetGlyphPathSegment(path, index), IDENTITY, visit);
  }

  /** PDFium finds an outline by its character, which is what a broken font lacks. Meanwhile a character is its code. */
  #takingCodes<T>(use: () => T): T {
    const { module } = this.#pdfium;
    const slot = (this.#pdfium.word(this.#handle) >>> 2) + FONT_METHODS.charCodeFromUnicode;
    const own = module.HEAPU32[slot] as number;
    module.HEAPU32[slot] = module.addFunction(sameCode, 'iii');
    try {
      return use();
    } finally {
      module.HEAPU32[slot] = own;
    }
  }

  #measure(codePoint: number): number {
    const pdfium = this.#pdfium;
    const width =
      this.#widths.get(codePoint) ??
      (pdfium.api.FPDFFont_GetGlyphWidth(this.#handle, codePoint, 1, pdfium.scratch) ? pdfium.float(0) : 0);
    this.#widths.set(codePoint, width);
    return width;
  }
}

/** One function, so that it takes one place in WebAssembly's table however often it is added. */
const sameCode = (_font: number, code: number): number => code;

/**
 * The fonts of one file. PDFium drops a font with the last page that uses it and parses it again for the next,
 * so each is kept alive by a text object that belongs to no page.
 */
export class Fonts {
  readonly #document: OpenDocument;
  readonly #kept = new Map<number, { readonly font: DrawnFont; readonly keeper: number }>();

  constructor(document: OpenDocument) {
    this.#document = document;
  }

  get(handle: number): DrawnFont {
    const known = this.#kept.get(handle);
    if (known) return known.font;
    const { pdfium } = this.#document;
    const font = new PdfiumFont(pdfium, handle);
    this.#kept.set(handle, { font, keeper: pdfium.api.FPDFPageObj_CreateTextObj(this.#document.handle, handle, 1) });
    return font;
  }

  /** For between pages. */
  trim(): void {
    if (this.#kept.size > MAX_KEPT_FONTS) this.release();
  }

  release(): void {
    for (const { keeper } of this.#kept.values()) this.#document.pdfium.api.FPDFPageObj_Destroy(keeper);
    this.#kept.clear();
  }
}
