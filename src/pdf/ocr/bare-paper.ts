import { INK, type InkMap } from './ink.ts';

/** The share of each side in which a scanner leaves shadows and a punch leaves holes. */
const EDGE = 0.1;
/** Dust covers less of a page than this. */
const MOST_INK = 0.002;
const MOST_SHADED = 0.03;
/** In levels of grey: a ground this far from the paper's is a picture. */
const SHADE = 40;
const DARKEST_PAPER = 128;

/** Whether a page shows nothing at all, as the back of a sheet does. */
export function isBarePaper({ width, data, grounds }: InkMap): boolean {
  const [left, top] = [Math.round(EDGE * grounds.width), Math.round(EDGE * grounds.height)];
  let [inked, shaded, all] = [0, 0, 0];
  for (let y = top; y < grounds.height - top; y++) {
    for (let x = left; x < grounds.width - left; x++, all++) {
      if (data[2 * y * width + 2 * x]! >= INK) inked++;
      if (Math.abs(grounds.levels[y * grounds.width + x]! - grounds.paper) > SHADE) shaded++;
    }
  }
  return grounds.paper >= DARKEST_PAPER && inked <= MOST_INK * all && shaded <= MOST_SHADED * all;
}
