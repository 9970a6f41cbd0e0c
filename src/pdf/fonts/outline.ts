import type { Ink } from '../../document/glyphs.ts';
import type { PathVisitor } from '../drawing.ts';

/** A glyph's closed contours as straight edges, each as x0, y0, x1, y1: in ems, with y upwards. */
export type Outline = readonly number[];

const EDGES_PER_CURVE = 4;

export function outlineOf(trace: (visit: PathVisitor) => void): Outline {
  const edges: number[] = [];
  const controls: number[] = [];
  let [startX, startY, lastX, lastY] = [0, 0, 0, 0];
  const lineTo = (x: number, y: number): void => {
    if (x !== lastX || y !== lastY) edges.push(lastX, lastY, x, y);
    lastX = x;
    lastY = y;
  };
  trace((step, x, y) => {
    if (step === 'line') return lineTo(x, y);
    if (step === 'move') {
      lineTo(startX, startY);
      [startX, startY, lastX, lastY] = [x, y, x, y];
    } else if (controls.push(x, y) === 6) {
      const points = [lastX, lastY, ...controls.splice(0)];
      const at = (t: number, axis: number): number =>
        (1 - t) ** 2 * ((1 - t) * points[axis]! + 3 * t * points[2 + axis]!) +
        t * t * (3 * (1 - t) * points[4 + axis]! + t * points[6 + axis]!);
      for (let part = 1; part <= EDGES_PER_CURVE; part++)
        lineTo(at(part / EDGES_PER_CURVE, 0), at(part / EDGES_PER_CURVE, 1));
    }
  });
  lineTo(startX, startY);
  return edges;
}

export const moved = (outline: Outline, x: number, y: number): Outline =>
  outline.map((value, index) => value + (index % 2 === 0 ? x : y));

/** Whether its ink is in several parts, as that of a letter with a dot is. A hole runs the other way round. */
export function isInParts(outline: Outline): boolean {
  const areas: number[] = [];
  for (let at = 0; at < outline.length; at += 4) {
    const [x0, y0, x1, y1] = outline.slice(at, at + 4) as [number, number, number, number];
    if (x0 !== outline[at - 2] || y0 !== outline[at - 1]) areas.push(0);
    areas[areas.length - 1]! += x0 * y1 - x1 * y0;
  }
  const whole = areas.reduce((sum, area) => sum + area, 0);
  return areas.filter((area) => area * whole > 0).length > 1;
}

export function inkOf(outline: Outline): Ink {
  let [left, right, top, bottom] = [Infinity, -Infinity, -Infinity, Infinity];
  for (let at = 0; at < outline.length; at += 4) {
    left = Math.min(left, outline[at]!);
    right = Math.max(right, outline[at]!);
    top = Math.max(top, outline[at + 1]!);
    bottom = Math.min(bottom, outline[at + 1]!);
  }
  return { left, right, top, bottom };
}

/** How much of each pixel, row by row and from 0 to 1, an outline covers when the given part of it fills the picture. */
export function coverageOf(outline: Outline, window: Ink, width: number, height: number): Float32Array {
  const [across, down] = [width / (window.right - window.left), height / (window.top - window.bottom)];
  // Each edge adds its signed height to the pixels on its right, which a running sum of the row then fills.
  const steps = new Float32Array((width + 2) * height);
  for (let at = 0; at < outline.length; at += 4) {
    const x0 = (outline[at]! - window.left) * across;
    const y0 = (window.top - outline[at + 1]!) * down;
    const y1 = (window.top - outline[at + 3]!) * down;
    if (y0 === y1) continue;
    const slope = ((outline[at + 2]! - window.left) * across - x0) / (y1 - y0);
    const end = Math.min(height, Math.max(y0, y1));
    const reach = Math.min(1, 1 / Math.abs(slope));
    for (let y = Math.max(0, Math.min(y0, y1)); y < end; ) {
      const row = Math.floor(y);
      const next = Math.min(end, row + 1, y + Math.max(reach, 1 / width));
      const x = Math.min(width, Math.max(0, x0 + slope * ((y + next) / 2 - y0)));
      const column = Math.floor(x);
      const rise = y1 > y0 ? next - y : y - next;
      steps[row * (width + 2) + column]! += rise * (1 - x + column);
      steps[row * (width + 2) + column + 1]! += rise * (x - column);
      y = next;
    }
  }
  const coverage = new Float32Array(width * height);
  for (let row = 0; row < height; row++) {
    for (let column = 0, sum = 0; column < width; column++) {
      sum += steps[row * (width + 2) + column]!;
      coverage[row * width + column] = Math.min(1, Math.abs(sum));
    }
  }
  return coverage;
}
