import type { Pixels } from '../../src/pdf/pixels.ts';
import { buildPdf } from '../../test/builders/pdf.ts';
import { withPdf } from '../../test/builders/read-pdf.ts';
import { colourOperands } from '../../test/builders/typesetter.ts';

export const LANDSCAPE = { width: 324, height: 150 };

const fill = (colour: number, path: string): string => `${colourOperands(colour)} rg ${path} f`;
const stroke = (colour: number, width: number, path: string): string =>
  `${colourOperands(colour)} RG ${width} w 1 J 1 j ${path} S`;
/** A line of no length with round ends. */
const disc = (colour: number, x: number, y: number, radius: number): string =>
  stroke(colour, 2 * radius, `${x} ${y} m ${x + 0.01} ${y} l`);

const SHAPES = [
  fill(0xd9eefb, '0 0 324 150 re'),
  disc(0xffc83d, 42, 116, 19),
  fill(0x2b83c4, '0 0 324 34 re'),
  fill(0x7fb069, '150 0 m 200 60 230 84 262 78 c 290 72 305 60 324 64 c 324 0 l'),
  fill(0x5b9148, '120 0 m 170 40 230 52 324 30 c 324 0 l'),
  stroke(0x2b83c4, 4, '258 66 m 236 50 240 30 205 26 c 180 22 170 12 130 8 c'),
  ...[205, 221, 237, 253, 269].map((x) => stroke(0x2b83c4, 1.6, `${x} 104 m ${x - 4} 92 l`)),
  ...[
    [208, 121, 12],
    [228, 128, 17],
    [252, 125, 16],
    [270, 119, 10],
    [238, 118, 9],
  ].map(([x, y, radius]) => disc(0xffffff, x, y, radius)),
  ...[78, 104, 130].map((x) =>
    stroke(0x1b6ca8, 1.6, `${x} 42 m ${x - 9} 58 ${x + 9} 68 ${x} 88 c ${x - 3} 81 m ${x} 88 l ${x + 6} 83 l`),
  ),
];

/** The water cycle, as a picture: sun and sea on the left, rain on the hills on the right. */
export async function drawLandscape(): Promise<Pixels> {
  const drawing = await buildPdf({ pages: [{ ...LANDSCAPE, raw: SHAPES.join('\n') }] });
  return withPdf(drawing, (file) => file.render(1, { scale: 2.5 }));
}
