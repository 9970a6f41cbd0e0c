import { type PDFDocument, type PDFFont, PDFHexString, type PDFPage, StandardFonts } from '@cantoo/pdf-lib';
import { runsOf } from '../../src/document/collections.ts';
import { type Mapping, ShapedFont } from './shaped-font.ts';

export interface TextSpec {
  /** In logical order. Arabic is shaped and laid out from right to left. */
  text: string;
  /** Where the text starts, is centred or ends, by `align`. The default is the margin, or the page's middle. */
  x?: number;
  /** The baseline, in points from the top of the page. The default is a line below the text before. */
  y?: number;
  /** Right for text that starts with an Arabic letter, otherwise left. */
  align?: 'left' | 'centre' | 'right';
  direction?: 'ltr' | 'rtl';
  size?: number;
  bold?: boolean;
  italic?: boolean;
  monospace?: boolean;
  /** 0xRRGGBB. */
  colour?: number;
  /** Degrees anticlockwise. */
  angle?: number;
  /** Points added after each glyph. */
  letterSpacing?: number;
  invisible?: boolean;
  /** Marks the text as a watermark artifact. */
  watermark?: boolean;
  /** Sets the text in a font of its own with this /ToUnicode. */
  mapping?: Mapping;
  /** The /ActualText, if any, to wrap around a glyph with these letters. Neighbours share one of several letters. */
  actualText?: (letters: string) => string | undefined;
  /** Draws glyph by glyph from the right, as some producers of Arabic do. */
  drawnFromRight?: boolean;
}

export const MARGIN = 72;

export const colourOperands = (colour: number) =>
  [16, 8, 0].map((shift) => (((colour >> shift) & 0xff) / 255).toFixed(4)).join(' ');

const numbers = (...values: number[]) => values.map((value) => value.toFixed(3)).join(' ');

/** Writes text as content stream operators: in Helvetica or Courier where they have its letters, else in DejaVu. */
export class Typesetter {
  #document: PDFDocument;
  #standard = new Map<string, PDFFont>();
  #shaped: { name: string; mapping?: Mapping; font: ShapedFont }[] = [];

  constructor(document: PDFDocument) {
    this.#document = document;
  }

  operators(page: PDFPage, spec: TextSpec & { y: number }): string {
    const { text, size = 12, angle = 0, letterSpacing = 0 } = spec;
    const special = spec.mapping || spec.actualText || /[^ -~\u00A0-\u00FFŒœ‘’“”–—…•€]/.test(text);
    const { ref, width, show } = special ? this.#setShaped(spec, size) : this.#setStandard(spec, size);
    const key = `F${ref.objectNumber}`;
    page.node.setFontDictionary(this.#document.context.obj(key), ref);

    const rtl = spec.direction ? spec.direction === 'rtl' : /^\P{L}*\p{Script=Arabic}/u.test(text);
    const share = { left: 0, centre: 0.5, right: 1 }[spec.align ?? (rtl ? 'right' : 'left')];
    const x = (spec.x ?? MARGIN + share * (page.getWidth() - 2 * MARGIN)) - share * width;
    const [cos, sin] = [Math.cos((angle * Math.PI) / 180), Math.sin((angle * Math.PI) / 180)];
    const body = `q ${numbers(cos, sin, -sin, cos, x, page.getHeight() - spec.y)} cm ${colourOperands(spec.colour ?? 0)} rg
      BT /${key} ${size} Tf ${letterSpacing} Tc ${spec.invisible ? 3 : 0} Tr ${show} ET Q`;
    return spec.watermark ? `/Artifact <</Type /Pagination /Subtype /Watermark>> BDC ${body} EMC` : body;
  }

  finish(): void {
    for (const { font } of this.#shaped) font.embed();
  }

  #setStandard({ text, bold, italic, monospace, letterSpacing = 0 }: TextSpec, size: number) {
    const name = `${monospace ? 'Courier' : 'Helvetica'}${bold ? 'Bold' : ''}${italic ? 'Oblique' : ''}`;
    const font = this.#standard.get(name) ?? this.#document.embedStandardFont(StandardFonts[name]);
    this.#standard.set(name, font);
    const width = [...text].reduce((sum, letter) => sum + font.widthOfTextAtSize(letter, size) + letterSpacing, 0);
    return { ref: font.ref, width, show: `${font.encodeText(text)} Tj` };
  }

  #setShaped(spec: TextSpec, size: number) {
    const { bold, italic, monospace, mapping } = spec;
    const style = `${bold ? 'Bold' : ''}${italic ? 'Oblique' : ''}`;
    const name = `DejaVuSans${monospace ? 'Mono' : ''}${style && `-${style}`}`;
    let font = this.#shaped.find((entry) => entry.name === name && entry.mapping === mapping)?.font;
    if (!font) {
      font = new ShapedFont(this.#document, name, mapping);
      this.#shaped.push({ name, mapping, font });
    }
    const glyphs = font.shape(spec.text, spec.direction);
    const width = size * Math.max(0, ...glyphs.map((glyph) => glyph.x + glyph.advance));
    if (!spec.actualText && !spec.drawnFromRight && glyphs.every((glyph) => glyph.y === 0)) {
      const kerned = glyphs.map(
        ({ code, x, advance }, index) => `${code} ${numbers(1000 * (x + advance - (glyphs[index + 1]?.x ?? x)))}`,
      );
      return { ref: font.ref, width, show: `[${kerned.join(' ')}] TJ` };
    }
    const marked = glyphs.map((glyph) => ({ ...glyph, actual: spec.actualText?.(glyph.letters) }));
    const shows = runsOf(marked, (a, b) => a.actual !== b.actual || (a.actual?.length ?? 0) < 2).map((span) => {
      const show = span.map(({ code, x, y }) => `1 0 0 1 ${numbers(x * size, y * size)} Tm ${code} Tj`).join('\n');
      const [{ actual }] = span;
      return actual === undefined ? show : `/Span <</ActualText ${PDFHexString.fromText(actual)}>> BDC ${show} EMC`;
    });
    return { ref: font.ref, width, show: (spec.drawnFromRight ? shows.reverse() : shows).join('\n') };
  }
}
