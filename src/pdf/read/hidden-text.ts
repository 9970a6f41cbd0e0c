import type { Box } from '../../document/box.ts';
import type { Glyphs } from './glyph.ts';
import { glyphsIn, glyphsOf, type Run } from './read-runs.ts';

/** Invisible text is the OCR of a picture that it lies on, or the text of letters drawn as outlines; else a leftover. */
export function withoutHiddenText({ left, baseline }: Glyphs, runs: Run[], images: readonly Box[]): Run[] {
  const hidden = runs.filter((run) => run.pen.invisible);
  if (hidden.length === 0 || 2 * glyphsIn(hidden) > glyphsIn(runs)) return runs;
  const onPicture = (glyph: number): boolean => {
    const [x, y] = [left[glyph]!, baseline[glyph]!];
    return images.some((box) => box.left <= x && x <= box.right && box.top <= y && y <= box.bottom);
  };
  return runs.filter((run) => !run.pen.invisible || glyphsOf([run]).some(onPicture));
}
