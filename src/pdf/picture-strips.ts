import { type Box, overlapY, union } from '../document/box.ts';
import { runsOf } from '../document/collections.ts';

/** Some producers store one picture as strips, one under another, whose edges meet to within a point. */
export function joinStrips(images: readonly Box[]): Box[] {
  const offset = (a: Box, b: Box): number =>
    Math.max(...[a.left - b.left, a.right - b.right, overlapY(a, b)].map(Math.abs));
  return runsOf(images, (a, b) => offset(a, b) >= 1).map((strips) => strips.reduce(union));
}
