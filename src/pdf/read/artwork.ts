import { type Box, heightOf, overlapX, overlapY, union, widthOf } from '../../document/box.ts';
import type { Frame } from '../drawing.ts';

/** In points. Shapes nearer than this are of one drawing. */
const NEAR = 14;
const MAX_GROUPS = 40;
const MIN_SIDE = 36;
/** A shape that spans this much of the page is its frame or a band. */
const PAGE_WIDE = 0.85;
/** A long rule this near the top belongs to the running head. */
const HEAD = 0.15;

/** Gathers a page's shapes into groups that lie together: drawings, and also tables and decoration. */
export class Artwork {
  readonly #frame: Frame;
  #groups: Box[] = [];

  constructor(frame: Frame) {
    this.#frame = frame;
  }

  add(shape: Box): void {
    const { width, height } = this.#frame;
    if (widthOf(shape) > PAGE_WIDE * width || heightOf(shape) > PAGE_WIDE * height) return;
    if (heightOf(shape) < 2 && widthOf(shape) > width / 2 && shape.top < HEAD * height) return;
    const isNear = (group: Box): boolean => overlapX(group, shape) > -NEAR && overlapY(group, shape) > -NEAR;
    const near = this.#groups.filter(isNear);
    if (near.length > 0) this.#groups = this.#groups.filter((group) => !near.includes(group));
    if (this.#groups.length < MAX_GROUPS) this.#groups.push(near.reduce(union, shape));
  }

  groups(): Box[] {
    return this.#groups.filter((group) => Math.min(widthOf(group), heightOf(group)) >= MIN_SIDE);
  }
}
