import type { DrawnPath } from '../drawing.ts';

/** A curve is taken as so many straight pieces. */
const PIECES = 6;

/** The area that a path paints. */
export class PathArea {
  readonly #path: DrawnPath;
  /** Each is x, y, x, y, and 1 if it only closes a figure. */
  readonly #edges: number[] = [];

  constructor(path: DrawnPath) {
    this.#path = path;
    let [startX, startY, lastX, lastY] = [0, 0, 0, 0];
    const controls: number[] = [];
    const edgeTo = (x: number, y: number, closes = 0): void => {
      this.#edges.push(lastX, lastY, x, y, closes);
      lastX = x;
      lastY = y;
    };
    path.trace((step, x, y) => {
      if (step === 'line') edgeTo(x, y);
      else if (step === 'move') {
        edgeTo(startX, startY, 1);
        [startX, startY, lastX, lastY] = [x, y, x, y];
      } else if (controls.push(x, y) === 6) {
        const points = [lastX, lastY, ...controls.splice(0)];
        for (let piece = 1; piece <= PIECES; piece++) edgeTo(along(points, 0, piece), along(points, 1, piece));
      }
    });
    edgeTo(startX, startY, 1);
  }

  has(x: number, y: number): boolean {
    const { fill, stroke, isEvenOdd } = this.#path;
    const edges = this.#edges;
    let winding = 0;
    for (let at = 0; at < edges.length; at += 5) {
      const fromX = x - edges[at]!;
      const fromY = y - edges[at + 1]!;
      const across = edges[at + 2]! - edges[at]!;
      const down = edges[at + 3]! - edges[at + 1]!;
      if (fromY >= 0 !== fromY >= down && (across * fromY - down * fromX) * down > 0) winding += Math.sign(down);
      if (!stroke || edges[at + 4]) continue;
      const share = Math.max(0, Math.min(1, (fromX * across + fromY * down) / (across ** 2 + down ** 2) || 0));
      if ((fromX - share * across) ** 2 + (fromY - share * down) ** 2 <= (stroke.width / 2) ** 2) return true;
    }
    return fill !== null && (isEvenOdd ? winding % 2 !== 0 : winding !== 0);
  }
}

/** One coordinate of a cubic curve, at the end of one of its pieces. */
function along(points: readonly number[], axis: number, piece: number): number {
  const [t, u] = [piece / PIECES, 1 - piece / PIECES];
  return (
    u ** 3 * points[axis]! + 3 * u * t * (u * points[2 + axis]! + t * points[4 + axis]!) + t ** 3 * points[6 + axis]!
  );
}
