import { type FontName, STYLE, UNITS } from '../../document/glyphs.ts';
import { SEPARATOR } from '../../document/page-buffer/format.ts';
import { inUnits, type PageWriter, styleOf } from '../../document/page-buffer/page-writer.ts';
import { signOfBitmap } from './bitmap-signs.ts';
import type { Font } from './fonts.ts';
import type { Glyphs, Pen, Shape } from './glyph.ts';
import { glyphsIn, type Run } from './read-runs.ts';

const inThousandths = (ems: number): number => Math.round(ems * UNITS.em);

/** Where the glyphs were drawn. Making lines moves marks, drop caps and the glyphs under an /ActualText. */
export type Origins = Pick<Glyphs, 'left' | 'baseline'>;

export const originsOf = ({ left, baseline }: Glyphs): Origins => ({ left: left.slice(), baseline: baseline.slice() });

/** The row of an item, which joins the rows if it is new. */
function rowOf<T>(rows: Map<T, number>, item: T): number {
  if (!rows.has(item)) rows.set(item, rows.size);
  return rows.get(item)!;
}

function writePens(writer: PageWriter, pens: readonly Pen[]): void {
  const table = writer.reserve('pens', pens.length);
  for (const pen of pens) {
    const row = table.count++;
    table.size[row] = inUnits(pen.size);
    table.em[row] = inUnits(pen.em);
    table.scale[row] = inThousandths(pen.fontScale);
    table.angle[row] = pen.angle;
    table.colour[row] = pen.colour;
    table.style[row] = styleOf(pen) | (pen.flipped ? STYLE.flipped : 0) | (pen.invisible ? STYLE.invisible : 0);
  }
}

function writeShapes(writer: PageWriter, shapes: readonly Shape[], fonts: readonly Font[]): void {
  const table = writer.reserve('shapes', shapes.length);
  const fontRows = new Map<Font, number>();
  for (const { code, width, ink } of shapes) {
    const row = table.count++;
    table.font[row] = rowOf(fontRows, fonts[row]!);
    table.code[row] = code;
    table.width[row] = inThousandths(width);
    table.left[row] = inThousandths(ink.left);
    table.right[row] = inThousandths(ink.right);
    table.top[row] = inThousandths(ink.top);
    table.bottom[row] = inThousandths(ink.bottom);
  }
  writer.shapeTexts = shapes.map(
    (shape) => signOfBitmap(shape) ?? (shape.characters.includes(SEPARATOR) ? '' : shape.characters),
  );
  writer.fonts = Array.from(fontRows.keys(), ({ drawn }): FontName => ({ id: drawn.id, name: drawn.name }));
}

/** Writes the page's tables of glyphs, once their lines are known. */
export function writeGlyphs(writer: PageWriter, glyphs: Glyphs, runs: readonly Run[], origins: Origins): void {
  const count = glyphsIn(runs);
  const table = writer.reserve('glyphs', count);
  const stretches = writer.reserve('runs', count);
  const pens = new Map<Pen, number>();
  const shapes: Shape[] = [];
  const fonts: Font[] = [];
  const { shape: shapeOf, line } = glyphs;
  const { left, baseline } = origins;
  const { shape: shapeColumn, x } = table;
  let row = 0;
  let lastPen: Pen | undefined;
  let lastBaseline = 0;
  let lastLine = 0;
  for (const { pen, start, end } of runs) {
    for (let glyph = start; glyph < end; glyph++, row++) {
      const shape = shapeOf[glyph]!;
      if (shape.row >= shapes.length || shapes[shape.row] !== shape) {
        shape.row = shapes.push(shape) - 1;
        fonts.push(pen.font);
      }
      shapeColumn[row] = shape.row;
      x[row] = inUnits(left[glyph]!);
      if (pen === lastPen && baseline[glyph] === lastBaseline && line[glyph] === lastLine) continue;
      lastPen = pen;
      lastBaseline = baseline[glyph]!;
      lastLine = line[glyph]!;
      const stretch = stretches.count++;
      if (stretch > 0) stretches.end[stretch - 1] = row;
      stretches.end[stretch] = count;
      stretches.pen[stretch] = rowOf(pens, pen);
      stretches.baseline[stretch] = inUnits(lastBaseline);
      stretches.line[stretch] = lastLine - 1;
    }
  }
  table.count = count;
  writePens(writer, [...pens.keys()]);
  writeShapes(writer, shapes, fonts);
}
