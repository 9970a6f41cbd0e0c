import { createHash } from 'node:crypto';
import { groupBy, quantile } from '../../document/collections.ts';
import type { Ink } from '../../document/glyphs.ts';
import type { PdfFile } from '../pdfium/pdf-file.ts';
import { isSymbolFont } from '../read/garbled.ts';
import { type BookFont, type BookGlyph, type Census, claimOf, isBlank } from './census.ts';
import { lettersInTables } from './font-tables.ts';
import { inkOf, type Outline, outlineOf } from './outline.ts';
import { boxKeyOf, isBlankedOut } from './suspects.ts';

/** What a font's map, or its own tables, say that a form is. */
export interface Claim {
  readonly text: string;
  /** Equal for the claims of one map or one font's tables, which are trusted together. */
  readonly source: string;
  /** The font's maker says so, and not the program that wrote the file. */
  readonly isOwn: boolean;
}

/** One outline, which all the subsets of a typeface share, whatever each calls it. */
export interface Form {
  readonly id: number;
  readonly outline: Outline;
  /** In ems. */
  readonly ink: Ink;
  readonly advance: number;
  /** In ems: the height of its typeface's tall letters. */
  readonly unit: number;
  readonly claims: Claim[];
}

/** Of a typeface's glyphs, this share are no taller than its tall letters. A few signs tell nothing, hence the bounds. */
const TALL = { quantile: 0.85, least: 0.5, most: 0.85 };
/** So many glyphs that are taller than an em show a font with a scale of its own. */
const OVERSIZED = { count: 8, height: 1.1 };

const USUAL_UNIT = 0.73;

export const scaleOf = ({ unit }: Form): number => (unit > OVERSIZED.height ? unit / USUAL_UNIT : 1);

export const mapOf = ({ id }: BookFont): string => `map ${id}`;

function unitOf(subsets: readonly BookFont[]): number {
  const standing = subsets.flatMap(({ glyphs }) =>
    [...glyphs.values()].filter(({ ink }) => ink.bottom < TALL.least / 4 && ink.top > 0),
  );
  const tops = standing.map(({ ink }) => ink.top);
  const tall = quantile(tops, TALL.quantile);
  if (tops.length >= OVERSIZED.count && tall > OVERSIZED.height) return tall;
  return Math.min(TALL.most, Math.max(TALL.least, tall));
}

/**
 * The forms of the suspects' glyphs, with all that the file says of each: in those fonts, and in any other that has the
 * same outline. A font that is not embedded has none, since what is drawn for it is drawn from its map.
 */
export function formsOf(file: PdfFile, { fonts }: Census, suspects: readonly BookFont[]): Map<BookGlyph, Form> {
  const isSuspect = new Set(suspects);
  const boxes = new Set(suspects.flatMap(({ glyphs }) => Array.from(glyphs.values(), boxKeyOf)));
  const wantedOf = (font: BookFont): BookGlyph[] =>
    [...font.glyphs.values()].filter(
      (glyph) => isSuspect.has(font) || (glyph.claim.trim() && boxes.has(boxKeyOf(glyph))),
    );
  const units = new Map(
    Array.from(
      groupBy(fonts, ({ name }) => name),
      ([name, own]) => [name, unitOf(own)],
    ),
  );
  const byOutline = new Map<string, Form>();
  const forms = new Map<BookGlyph, Form>();
  const wanted = fonts.filter((font) => wantedOf(font).length > 0);
  for (const [number, own] of groupBy(wanted, ({ page }) => page)) {
    file.withPage(number, (page) => {
      const drawnFonts = new Map(page.drawing().texts.map(({ style }) => [style.font.id, style.font]));
      for (const font of own) {
        const drawn = drawnFonts.get(font.id);
        const program = drawn?.program();
        if (!drawn || !program) continue;
        const tables = isSuspect.has(font) ? lettersInTables(drawn, program, [...font.glyphs.keys()]) : null;
        const hasWideCodes = [...font.glyphs.keys()].some((code) => code > 0xff);
        for (const glyph of wantedOf(font)) {
          const outline = isBlank(glyph.ink) ? [] : outlineOf((visit) => drawn.trace(glyph.code, visit));
          const advance = drawn.advanceOf(glyph.code);
          const key = createHash('sha1')
            .update(Float32Array.from([advance, ...outline]))
            .digest('base64');
          const ink = outline.length > 0 ? inkOf(outline) : { left: 0, right: 0, top: 0, bottom: 0 };
          const unit = units.get(font.name)!;
          const form = byOutline.get(key) ?? { id: byOutline.size, outline, ink, advance, unit, claims: [] };
          byOutline.set(key, form);
          const named = tables?.get(glyph.code);
          if (glyph.claim.trim()) form.claims.push({ text: glyph.claim, source: mapOf(font), isOwn: false });
          const coded =
            glyph.claim || drawn.glyphIndexOf(glyph.code) === glyph.code
              ? ''
              : claimOf(String.fromCharCode(glyph.code));
          // Where a code of two bytes is no glyph's index, it is mostly the character itself.
          if (coded.trim() && hasWideCodes) form.claims.push({ text: coded, source: `codes ${font.id}`, isOwn: false });
          if (named?.trim()) form.claims.push({ text: named, source: `tables ${font.id}`, isOwn: true });
          // Looks know too few symbols to judge the rest of a font of them.
          if (tables && (!isSymbolFont(font.name) || isBlankedOut(glyph))) forms.set(glyph, form);
        }
      }
    });
  }
  return forms;
}
