import { groupBy } from '../../document/collections.ts';
import type { PageGlyphs } from '../../document/glyphs.ts';
import { SIGN_SHAPES } from './generated/sign-shapes.ts';
import { patternOf, SIDE, type SignGrid } from './sign-grid.ts';

/** A glyph is named only if it is this like one sign, and so much less like any other. */
const MATCH = { least: 0.8, tiny: 0.75, lead: 0.04 };
/** In pixels: a smaller glyph is too coarse to be as like its sign. */
const TINY = 20;
/** What is taken off a likeness for each doubling of the ratio of a glyph's sides. */
const MISSHAPEN = 0.25;
/** A glyph with more of its box inked is a bar or a dot; a bar is so many times as long as it is thick. */
const SOLID = { share: 0.68, length: 5 };
/** These are stretched to any height. */
const STRETCHES = /[()[\]{}⟨⟩∫]/;

const known = new Map(SIGN_SHAPES.map(([sign, width, height]) => [sign, { width, height }]));
let patterns: Float32Array[] | undefined;

/** The arrow that MT Extra sets over letters is flatter than this, a shaft on the left and widest on the right. */
const FLAT = 3;

function isArrowHead(cells: Float32Array): boolean {
  const inkOf = (column: number): number => cells.reduce((sum, ink, at) => sum + (at % SIDE === column ? ink : 0), 0);
  const columns = Array.from({ length: SIDE }, (_, column) => inkOf(column));
  const [shaft, head] = [columns.slice(1, SIDE / 2), Math.max(...columns.slice(SIDE / 2))];
  const isLevel = cells.subarray(0, 2 * SIDE).every((ink, at) => at % SIDE >= SIDE / 2 || ink < 0.2);
  return isLevel && Math.min(...shaft) > 1 && head > 1.6 * Math.max(...shaft);
}

/** The sign of the Symbol font that a picture shows; empty where it is not clearly one. */
export function nameByShape({ width, height, cells }: SignGrid): string {
  if (cells.reduce((sum, ink) => sum + ink) > SOLID.share * cells.length) {
    if (width > SOLID.length * height) return '−';
    if (height > SOLID.length * width) return '⏐';
    return Math.max(width, height) < 1.6 * Math.min(width, height) ? '⋅' : '';
  }
  if (width > FLAT * height && isArrowHead(cells)) return '\u20d7';
  patterns ??= SIGN_SHAPES.map(([, , , grid]) =>
    patternOf(Float32Array.from(grid, (digit) => Number.parseInt(digit, 16))),
  );
  const own = patternOf(cells);
  const [best, next] = SIGN_SHAPES.map(([sign, usualWidth, usualHeight], index) => {
    const flatter = Math.log2(width / height / (usualWidth / usualHeight));
    const misfit = STRETCHES.test(sign) ? Math.max(flatter, 0) : Math.abs(flatter);
    return {
      sign,
      likeness:
        own.reduce((sum, value, at) => sum + value * patterns![index]![at]!, 0) - MISSHAPEN * Math.max(misfit - 0.2, 0),
    };
  }).sort((a, b) => b.likeness - a.likeness);
  return best!.likeness > (Math.max(width, height) < TINY ? MATCH.tiny : MATCH.least) &&
    best!.likeness - next!.likeness > MATCH.lead
    ? best!.sign
    : '';
}

/** In ems: the length of a minus sign. */
const MINUS = 0.53;

/** How many of its font's units make an em, told from the ink of a shape that was named so; NaN where it does not tell. */
export function unitsToAnEm({ shapes, texts }: PageGlyphs, row: number): number {
  const sign = texts[row]!;
  const [width, height] = [shapes.right[row]! - shapes.left[row]!, shapes.top[row]! - shapes.bottom[row]!];
  const usual = known.get(sign);
  if (!usual) return sign === '−' && shapes.top[row]! * shapes.bottom[row]! > 0 ? width / MINUS : Number.NaN;
  return usual.width > usual.height || /[()[\]{}]/.test(sign) ? width / usual.width : height / usual.height;
}

/** No encoding has text below the first code, or only ligatures below the second. */
const CODES = { unused: 8, space: 0x20, a: 0x61, z: 0x7a };

/** Whether the codes of a font that has no name are only numbers, given to its glyphs as they came. */
export const areNumbered = (codes: readonly number[]): boolean =>
  codes.every((code) => code < CODES.space) ||
  (codes.some((code) => code < CODES.unused) && !codes.some((code) => code >= CODES.a && code <= CODES.z));

/** The rows of the shapes of each bitmap font whose codes say nothing. */
export function numberedFonts({ shapes, fonts }: PageGlyphs): Map<number, number[]> {
  const rows = Array.from(shapes.font.keys()).filter((row) => fonts[shapes.font[row]!]!.name === '');
  const byFont = groupBy(rows, (row) => shapes.font[row]!);
  return new Map([...byFont].filter(([, own]) => areNumbered(own.map((row) => shapes.code[row]!))));
}
