import { type Box, centreY, heightOf, overlapX } from '../../document/box.ts';
import type { Line } from '../../document/page.ts';

/** In heights of a box: how far above or below a region its middle may lie. */
const REACH = 0.25;
/** A stated size is believed within these multiples of the measured one. */
const BELIEVED_SIZE = { least: 0.6, most: 1.8 };

export function liesIn(box: Box, region: Box): boolean {
  const reach = REACH * heightOf(box);
  return overlapX(box, region) > 0 && centreY(box) > region.top - reach && centreY(box) < region.bottom + reach;
}

/** A garbled line's letters are wrong, but its size and style are exact, unless its font has a scale of its own. */
function styledAs(line: Line, { size, bold, font, colour }: Line): Line {
  if (size < BELIEVED_SIZE.least * line.size || size > BELIEVED_SIZE.most * line.size) return line;
  return { ...line, size, bold, font, colour, words: line.words.map((word) => ({ ...word, size, bold })) };
}

/** Each recognised line takes the place of the lines of the text layer under it. */
export function mergeLines(layer: readonly Line[], recognised: readonly Line[]): Line[] {
  const placed = new Set<Line>();
  const lines = layer.flatMap((old) => {
    const over = old.role === 'text' ? recognised.filter((line) => liesIn(old.box, line.box)) : [];
    if (over.length === 0) return [old];
    const fresh = over.filter((line) => !placed.has(line));
    for (const line of fresh) placed.add(line);
    return fresh.map((line) => styledAs(line, old));
  });
  return [...lines, ...recognised.filter((line) => !placed.has(line))];
}
