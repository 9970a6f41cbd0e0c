import type { DrawnText, Setting, TextStyle } from '../drawing.ts';
import { compose, type Matrix, mapX, mapY } from '../matrix.ts';
import type { Fonts } from './fonts.ts';
import { PAGE_OBJECT, TEXT_OBJECT, TEXT_STATE } from './internals.ts';
import { colourOf, opacityOf } from './paint.ts';
import type { Pdfium } from './pdfium.ts';

/** Stands between two glyphs where the text is kerned. */
const KERNING = 0xffffffff;
const USUAL_GLYPHS = 4096;
/** The words of a text state that a style is made from. */
const STYLE_WORDS = [
  TEXT_STATE.font,
  TEXT_STATE.size,
  TEXT_STATE.mode,
  ...[0, 4, 8, 12].map((at) => TEXT_STATE.matrix + at),
];

/** Gathers the text objects of a page. Many files have one for each glyph, so they are read with no call to PDFium. */
export class Texts {
  readonly list: DrawnText[] = [];
  codes = new Uint32Array(USUAL_GLYPHS);
  offsets = new Float32Array(USUAL_GLYPHS);
  count = 0;
  readonly #pdfium: Pdfium;
  readonly #fonts: Fonts;
  #last: { readonly style: TextStyle; readonly state: number; readonly toPage: Matrix } | null = null;

  constructor(pdfium: Pdfium, fonts: Fonts) {
    this.#pdfium = pdfium;
    this.#fonts = fonts;
  }

  add(object: number, toPage: Matrix, order: number, setting: Setting): void {
    const style = this.#styleOf(object, toPage);
    const { words, floats } = this.#pdfium;
    const first = (words[(object + TEXT_OBJECT.codes) >>> 2] as number) >>> 2;
    const length = ((words[(object + TEXT_OBJECT.codes + 4) >>> 2] as number) >>> 2) - first;
    // The first glyph stands at the object's origin, and has no position of its own.
    const positions = ((words[(object + TEXT_OBJECT.positions) >>> 2] as number) >>> 2) - 1;
    const start = this.count;
    if (start + length > this.codes.length) this.#grow(2 * (start + length));
    const { codes, offsets } = this;
    let end = start;
    for (let index = 0; index < length; index++) {
      if (words[first + index] === KERNING) continue;
      codes[end] = words[first + index] as number;
      offsets[end++] = index === 0 ? 0 : (floats[positions + index] as number);
    }
    this.count = end;
    const x = floats[(object + TEXT_OBJECT.x) >>> 2] as number;
    const y = floats[(object + TEXT_OBJECT.y) >>> 2] as number;
    this.list.push({ order, setting, style, x: mapX(toPage, x, y), y: mapY(toPage, x, y), start, end });
  }

  #styleOf(object: number, toPage: Matrix): TextStyle {
    const pdfium = this.#pdfium;
    const state = pdfium.word(object + PAGE_OBJECT.textState);
    const colour = colourOf(pdfium, object, 'fill');
    const opacity = opacityOf(pdfium, object, 'fill');
    const last = this.#last;
    const isPaintedAlike = last?.toPage === toPage && last.style.colour === colour && last.style.opacity === opacity;
    if (isPaintedAlike && this.#areAlike(state, last.state)) return last.style;

    const font = this.#fonts.get(pdfium.word(state + TEXT_STATE.font));
    const float = (offset: number): number => pdfium.floats[(state + offset) >>> 2] as number;
    const at = TEXT_STATE.matrix;
    const own = { a: float(at), b: float(at + 8), c: float(at + 4), d: float(at + 12), e: 0, f: 0 };
    const matrix = compose(own, { a: toPage.a, b: toPage.b, c: toPage.c, d: toPage.d, e: 0, f: 0 });
    const mode = pdfium.word(state + TEXT_STATE.mode);
    const style = { font, fontSize: float(TEXT_STATE.size), matrix, mode, colour, opacity };
    this.#last = { style, state, toPage };
    return style;
  }

  #areAlike(state: number, other: number): boolean {
    const words = this.#pdfium.words;
    for (let index = 0; state !== other && index < STYLE_WORDS.length; index++) {
      const offset = STYLE_WORDS[index] as number;
      if (words[(state + offset) >>> 2] !== words[(other + offset) >>> 2]) return false;
    }
    return true;
  }

  #grow(capacity: number): void {
    const { codes, offsets } = this;
    this.codes = new Uint32Array(capacity);
    this.offsets = new Float32Array(capacity);
    this.codes.set(codes);
    this.offsets.set(offsets);
  }
}
