import { type Box, heightOf, hundredths, widthOf } from '../../document/box.ts';
import type { Strokes } from '../../document/page.ts';
import type { DrawnPath } from '../drawing.ts';

type Point = readonly [x: number, y: number];

/** In points. */
const MAX_SIDE = 90;
const MAX_SLANT = 0.3;
const SHORT_BAR = { least: 1.5, most: 4, thickest: 1.2 };
const MAX_SEGMENTS = 60;
const MAX_STROKES = 300;

/** The hook of a root, from its left end to its bar, and that bar if the path has it too. */
function rootOf(points: readonly Point[], box: Box): [hook: Box, bar?: Box] | undefined {
  const [footX] = points.reduce((a, b) => (b[1] > a[1] ? b : a));
  const top = points.filter(([, y]) => y < box.top + 1).map(([x]) => x);
  const [start, end] = [Math.min(...top), Math.max(...top)];
  const rises = start > footX + MAX_SLANT && start - footX < 0.6 * heightOf(box) && heightOf(box) > 4;
  const isBelowBar = points.some(([x, y]) => x > start + 1.5 && y > box.top + 1.5);
  if (!rises || isBelowBar) return undefined;
  const hook = { ...box, right: start };
  if (points.length === 2) return [hook];
  return end - start > 2 && footX > box.left + 1
    ? [hook, { left: start, right: end, top: box.top, bottom: box.top + 0.5 }]
    : undefined;
}

/** The small shapes that a page's rules leave out, and that a formula may be drawn with. */
export function strokesOf(paths: readonly DrawnPath[]): Strokes | undefined {
  const [roots, bars, others]: [Box[], Box[], Box[]] = [[], [], []];
  for (const path of paths) {
    if (path.segments < 2 || path.segments > MAX_SEGMENTS || path.setting.watermark || heightOf(path.box) > MAX_SIDE)
      continue;
    if (roots.length + bars.length + others.length >= MAX_STROKES) break;
    if ((path.stroke ?? path.fill)?.colour === 0xffffff) continue;
    const points: Point[] = [];
    let [isCurved, isSlanted] = [false, false];
    path.trace((step, x, y) => {
      const [lastX, lastY] = points.at(-1) ?? [x, y];
      isCurved ||= step === 'curve';
      isSlanted ||= step === 'line' && Math.min(Math.abs(x - lastX), Math.abs(y - lastY)) > MAX_SLANT;
      points.push([hundredths(x), hundredths(y)]);
    });
    const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
    const box = { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) };
    const [hook, bar] = (isSlanted && !isCurved && rootOf(points, box)) || [];
    if (bar) bars.push(bar);
    if (hook) roots.push(hook);
    else if (isSlanted || isCurved) {
      if (widthOf(box) < MAX_SIDE) others.push(box);
    } else if (heightOf(box) < SHORT_BAR.thickest && widthOf(box) > SHORT_BAR.least && widthOf(box) < SHORT_BAR.most)
      bars.push(box);
  }
  return roots.length + bars.length + others.length > 0 ? { roots, bars, others } : undefined;
}
