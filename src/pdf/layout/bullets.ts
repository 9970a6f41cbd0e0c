import { type Box, centreY, heightOf } from '../../document/box.ts';
import type { Line } from '../../document/page.ts';
import { endOf, startOf } from './geometry.ts';
import { listMarkerOf } from './list-marker.ts';
import { withWords } from './row.ts';

/** In ems. */
const MAX_SIZE = 0.75;
const MAX_GAP = 2;
const MAX_OFF_LEVEL = 0.3;
/** A point of a diagram has a letter or two beside it. */
const HAS_WORD = /\p{L}{3}/u;

function isBulletOf(dot: Box, { box, size, direction }: Line): boolean {
  const gap = startOf(box, direction) - endOf(dot, direction);
  const isLevel = Math.abs(centreY(dot) - centreY(box)) < MAX_OFF_LEVEL * size;
  return isLevel && gap >= 0 && gap < MAX_GAP * size && heightOf(dot) < MAX_SIZE * size;
}

/** Browsers and page-layout programs draw a list's bullets. Each becomes the first word of its line. */
export function withDrawnBullets(lines: readonly Line[], dots: readonly Box[] | undefined): readonly Line[] {
  if (!dots) return lines;
  return lines.map((line) => {
    const [first] = line.words;
    const dot = dots.find((box) => isBulletOf(box, line));
    if (!dot || !first || !HAS_WORD.test(line.text) || listMarkerOf(line.text)) return line;
    const bullet = { ...first, text: '•', left: dot.left, right: dot.right, monospace: false };
    return withWords(line, [bullet, ...line.words]);
  });
}
