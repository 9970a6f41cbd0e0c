import { type Box, union } from '../../document/box.ts';
import { groupBy } from '../../document/collections.ts';
import type { Drawing, Drawn, LoadedPage } from '../drawing.ts';
import { areNumbered, nameByShape } from '../formulas/name-by-shape.ts';
import { gridOf } from '../formulas/sign-grid.ts';
import { type Glyphs, isInkless, type Shape } from './glyph.ts';
import { glyphsIn, glyphsOf, type Run } from './read-runs.ts';

/** Pixels a point: a little finer than the 300 dpi that such fonts have. */
const SCALE = 5;
/** In points. */
const MARGIN = 0.3;
/** With a greater share of a page's glyphs, such fonts are its text and not its signs. */
const MAX_SHARE = 0.5;

/** A glyph that is so many times as long as it is high is a bar, and may be too thin to be drawn. */
const HAIRLINE = 8;

const named = new WeakMap<Shape, string>();

/** The sign that a shape of a numbered bitmap font was found to show: empty if none, undefined for any other shape. */
export const signOfBitmap = (shape: Shape): string | undefined => named.get(shape);

/** Printer drivers turn the Symbol font into bitmap fonts that name nothing, so only a glyph's picture tells its sign. */
export function nameBitmapSigns(
  glyphs: Glyphs,
  runs: readonly Run[],
  { page, drawing, turn }: { readonly page: LoadedPage; readonly drawing: Drawing; readonly turn: number },
): void {
  const nameless = runs.filter(({ pen }) => pen.font.name === '' && pen.angle === 0 && !pen.invisible);
  const numbered = [...groupBy(nameless, ({ pen }) => pen.font).values()]
    .filter((own) => areNumbered(glyphsOf(own).map((glyph) => glyphs.shape[glyph]!.code)))
    .flat();
  if (numbered.length === 0) return;
  const isText = glyphsIn(numbered) > MAX_SHARE * glyphsIn(runs);
  const boxes = new Map<Shape, Box>();
  for (const glyph of glyphsOf(numbered)) {
    const shape = glyphs.shape[glyph]!;
    if (named.has(shape) || boxes.has(shape)) continue;
    const { left, right, top, bottom } = shape.ink;
    if (isText || isInkless(shape.ink)) named.set(shape, '');
    else if (right - left > HAIRLINE * (top - bottom)) named.set(shape, '−');
    else boxes.set(shape, inkBox(glyphs, glyph));
  }
  if (boxes.size === 0) return;
  const region = [...boxes.values()].reduce(union);
  const kept = new Set<Drawn>(numbered.map(({ drawn }) => drawn));
  const without = [...drawing.texts.filter((text) => !kept.has(text)), ...drawing.paths, ...drawing.images];
  const pixels = page.render({ scale: SCALE, region, grey: true, turn, without });
  const scale = pixels.width / (region.right - region.left);
  for (const [shape, { left, top, right, bottom }] of boxes) {
    const [x, y] = [
      (at: number): number => (at - region.left) * scale,
      (at: number): number => (at - region.top) * scale,
    ];
    const grid = gridOf(pixels, { left: x(left), top: y(top), right: x(right), bottom: y(bottom) });
    named.set(shape, grid ? nameByShape(grid) : '');
  }
}

function inkBox(glyphs: Glyphs, glyph: number): Box {
  const [ink, { em, size }] = [glyphs.inkOf(glyph), glyphs.pen[glyph]!];
  const [x, y] = [glyphs.left[glyph]!, glyphs.baseline[glyph]!];
  return {
    left: x + ink.left * em - MARGIN,
    right: x + ink.right * em + MARGIN,
    top: y - ink.top * size - MARGIN,
    bottom: y - ink.bottom * size + MARGIN,
  };
}
