import { glyphsIn, type Run } from './read-runs.ts';

const MIN_TURNED_SHARE = 0.7;
const MIN_TURNED_GLYPHS = 20;

/** The quarter turns clockwise that would set most of a page's text upright. */
export function turnOf(runs: readonly Run[]): number {
  if (runs.every(({ pen }) => pen.angle === 0)) return 0;
  const counts = [0, 270, 180, 90].map((angle) =>
    glyphsIn(runs.filter(({ pen }) => pen.angle === angle && !pen.watermark)),
  );
  const least = Math.max(MIN_TURNED_GLYPHS, MIN_TURNED_SHARE * counts.reduce((sum, count) => sum + count));
  return Math.max(
    0,
    counts.findIndex((count) => count >= least),
  );
}
