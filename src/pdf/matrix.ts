import type { Box } from '../document/box.ts';

/** An affine map, as PDF writes it: (x, y) goes to (ax + cy + e, bx + dy + f). */
export interface Matrix {
  readonly a: number;
  readonly b: number;
  readonly c: number;
  readonly d: number;
  readonly e: number;
  readonly f: number;
}

export const IDENTITY: Matrix = { a: 1, b: 0, c: 0, d: 1, e: 0, f: 0 };

export const mapX = (m: Matrix, x: number, y: number): number => m.a * x + m.c * y + m.e;
export const mapY = (m: Matrix, x: number, y: number): number => m.b * x + m.d * y + m.f;

/** `first`, and then `second`. */
export function compose(first: Matrix, second: Matrix): Matrix {
  return {
    a: first.a * second.a + first.b * second.c,
    b: first.a * second.b + first.b * second.d,
    c: first.c * second.a + first.d * second.c,
    d: first.c * second.b + first.d * second.d,
    e: mapX(second, first.e, first.f),
    f: mapY(second, first.e, first.f),
  };
}

/** Clockwise about the origin, where y runs down. */
export function rotation(degrees: number): Matrix {
  const cos = Math.cos((degrees * Math.PI) / 180);
  const sin = Math.sin((degrees * Math.PI) / 180);
  return { a: cos, b: sin, c: -sin, d: cos, e: 0, f: 0 };
}

/** The box around the image of the rectangle with these opposite corners. */
export function mapRectangle(m: Matrix, x0: number, y0: number, x1: number, y1: number): Box {
  return {
    left: Math.min(m.a * x0, m.a * x1) + Math.min(m.c * y0, m.c * y1) + m.e,
    top: Math.min(m.b * x0, m.b * x1) + Math.min(m.d * y0, m.d * y1) + m.f,
    right: Math.max(m.a * x0, m.a * x1) + Math.max(m.c * y0, m.c * y1) + m.e,
    bottom: Math.max(m.b * x0, m.b * x1) + Math.max(m.d * y0, m.d * y1) + m.f,
  };
}

export const mapBox = (m: Matrix, box: Box): Box => mapRectangle(m, box.left, box.top, box.right, box.bottom);
