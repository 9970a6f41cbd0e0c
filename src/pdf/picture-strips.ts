import { type Box, overlapY, union } from '../document/box.ts';
import { runsOf } from '../document/collections.ts';

/** In points. Strips are rounded to whole rows of pixels, but share their sides: pictures that are only stacked do not. */
const SLACK = { sides: 0.25, seam: 1 };

const isNextStrip = (a: Box, b: Box): boolean =>
  Math.abs(a.left - b.left) < SLACK.sides &&
  Math.abs(a.right - b.right) < SLACK.sides &&
  Math.abs(overlapY(a, b)) < SLACK.seam;

/** Some producers store one picture as strips, one under another. */
export const joinStrips = (images: readonly Box[]): Box[] =>
  runsOf(images, (a, b) => !isNextStrip(a, b)).map((strips) => strips.reduce(union));
