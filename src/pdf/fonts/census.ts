import { type GlyphPage, type Ink, type PageGlyphs, STYLE, UNITS } from '../../document/glyphs.ts';
import { plainLetters } from '../clean-text.ts';

export interface BookFont {
  readonly id: string;
  readonly name: string;
  /** The first that uses it. */
  readonly page: number;
  readonly glyphs: Map<number, BookGlyph>;
}

/** One code of one font. */
export interface BookGlyph {
  readonly font: BookFont;
  readonly code: number;
  /** The letters that the file gives it; empty where it gives none that can be printed. */
  readonly claim: string;
  /** In ems: its advance, or as far as its ink reaches. */
  readonly width: number;
  readonly ink: Ink;
}

export interface CountedPage extends GlyphPage {
  /** For each row of its shapes. */
  readonly glyphs: readonly BookGlyph[];
}

export interface Census {
  readonly fonts: readonly BookFont[];
  readonly pages: readonly CountedPage[];
}

const NO_CHARACTER = /[\p{Cc}\p{Co}\p{Cs}\p{Cn}\uFFFD]/u;

export const claimOf = (characters: string): string => (NO_CHARACTER.test(characters) ? '' : plainLetters(characters));

/** In ems: some fonts put a speck in their space, so that it is not empty. */
const SPECK = 0.035;

export const isBlank = ({ left, right, top, bottom }: Ink): boolean => Math.max(right - left, top - bottom) < SPECK;

function glyphAt({ shapes, texts }: PageGlyphs, row: number, font: BookFont): BookGlyph {
  const ems = (column: Int32Array): number => column[row]! / UNITS.em;
  const ink = { left: ems(shapes.left), right: ems(shapes.right), top: ems(shapes.top), bottom: ems(shapes.bottom) };
  const glyph = { font, code: shapes.code[row]!, claim: claimOf(texts[row]!), width: ems(shapes.width), ink };
  font.glyphs.set(glyph.code, glyph);
  return glyph;
}

/** The fonts and glyphs of pages that were read as the file names them. */
export function censusOf(pages: readonly GlyphPage[]): Census {
  const fonts = new Map<string, BookFont>();
  const counted = pages.map((page) => {
    const { tables } = page;
    const own = tables.fonts.map(({ id, name }) => {
      if (!fonts.has(id)) fonts.set(id, { id, name, page: page.number, glyphs: new Map() });
      return fonts.get(id)!;
    });
    const glyphs: BookGlyph[] = [];
    for (let row = 0; row < tables.shapes.count; row++) {
      const font = own[tables.shapes.font[row]!]!;
      glyphs.push(font.glyphs.get(tables.shapes.code[row]!) ?? glyphAt(tables, row, font));
    }
    return { ...page, glyphs };
  });
  return { fonts: [...fonts.values()], pages: counted };
}

/** Whether a pen's glyphs show as their font draws them. A scan's OCR layer does not, nor does a font that is upside down. */
export const isPlainPen = ({ pens }: PageGlyphs, pen: number): boolean =>
  (pens.style[pen]! & (STYLE.invisible | STYLE.flipped)) === 0 && pens.scale[pen] === UNITS.em;
