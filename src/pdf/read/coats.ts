import { type Box, heightOf, widthOf } from '../../document/box.ts';
import type { Drawing, DrawnImage, DrawnPath, Frame } from '../drawing.ts';
import { paintsArea, shownBox } from '../painted.ts';
import { PathArea } from './path-area.ts';

/** Paint that may hide a glyph, or be its ground: a shape, a picture or an annotation. */
export interface Coat {
  readonly order: number;
  readonly box: Box;
  /** Null where it is not one colour all over. */
  readonly colour: number | null;
  readonly path: DrawnPath | null;
  readonly image: DrawnImage | null;
}

/** In points. Anything thinner is a rule. */
const MIN_SIDE = 2;
/** Text shows through fainter paint. */
const MIN_OPACITY = 0.9;
/** Coats are looked up by bands of the page, so many in all. */
const BANDS = 64;
/** A path with more segments is taken to fill its box. */
const MAX_SEGMENTS = 2000;

const NONE: readonly Coat[] = [];

export const PAPER = 0xffffff;
/** In levels of 255, in each of red, green and blue. */
const SAME_COLOUR = 16;

const levelsApart = (a: number, b: number, shift: number): number =>
  Math.abs(((a >> shift) & 0xff) - ((b >> shift) & 0xff));

export const areAlike = (a: number, b: number): boolean =>
  levelsApart(a, b, 0) <= SAME_COLOUR && levelsApart(a, b, 8) <= SAME_COLOUR && levelsApart(a, b, 16) <= SAME_COLOUR;

function coatOfImage(image: DrawnImage): Coat {
  // TeX may fill a box with a stencil of one pixel.
  const { stencilColour } = image;
  const colour = stencilColour !== null && image.pixelWidth * image.pixelHeight === 1 ? stencilColour : null;
  return { order: image.order, box: shownBox(image), colour, path: null, image };
}

function coatOf(path: DrawnPath): Coat | null {
  const paint = path.fill ?? path.stroke;
  if (!paint || !paintsArea(path) || paint.opacity < MIN_OPACITY || path.setting.watermark) return null;
  const isPlain = !path.setting.masked && path.segments <= MAX_SEGMENTS;
  return { order: path.order, box: shownBox(path), colour: isPlain ? paint.colour : null, path, image: null };
}

/** The coats of one page. */
export class Coats {
  readonly frame: Frame;
  readonly pictures: readonly Coat[];
  readonly #bandHeight: number;
  /** Each in the order of painting. */
  readonly #bands = new Array<Coat[] | undefined>(BANDS);
  readonly #areas = new Map<DrawnPath, PathArea>();

  constructor({ frame, paths, images, annotations }: Drawing) {
    this.frame = frame;
    this.#bandHeight = frame.height / BANDS;
    const pictures = images
      .filter((image) => image.opacity >= MIN_OPACITY && !(image.setting.watermark && image.hasMask))
      .map(coatOfImage);
    this.pictures = pictures;
    const all = [
      ...pictures,
      ...annotations.map(({ order, box }) => ({ order, box, colour: null, path: null, image: null })),
    ];
    for (const path of paths) {
      const coat = coatOf(path);
      if (coat) all.push(coat);
    }
    for (const coat of all.sort((a, b) => a.order - b.order)) {
      if (widthOf(coat.box) < MIN_SIDE || heightOf(coat.box) < (coat.image ? 0 : MIN_SIDE)) continue;
      const last = this.#bandAt(coat.box.bottom);
      for (let band = this.#bandAt(coat.box.top); band <= last; band++) {
        this.#bands[band] ??= [];
        this.#bands[band]!.push(coat);
      }
    }
  }

  /** Those that may lie at some height. */
  near(y: number): readonly Coat[] {
    return this.#bands[this.#bandAt(y)] ?? NONE;
  }

  /** The last that is painted at a point, of those that count. */
  topAt(x: number, y: number, counts: (coat: Coat) => boolean): Coat | undefined {
    const near = this.near(y);
    for (let index = near.length - 1; index >= 0; index--) {
      const coat = near[index]!;
      const { box, path } = coat;
      if (x < box.left || x > box.right || y < box.top || y > box.bottom || !counts(coat)) continue;
      if (!path || path.segments === 0 || path.segments > MAX_SEGMENTS || this.#areaOf(path).has(x, y)) return coat;
    }
    return undefined;
  }

  /** Whether a thin path is seen at a point: no shape lies over it, and its ground has another colour. */
  shows({ order, fill, stroke }: DrawnPath, x: number, y: number): boolean {
    const top = this.topAt(x, y, (coat) => coat.order !== order && coat.colour !== null);
    return !(top && top.order > order) && !areAlike(top?.colour ?? PAPER, (stroke ?? fill)?.colour ?? PAPER);
  }

  #areaOf(path: DrawnPath): PathArea {
    const area = this.#areas.get(path) ?? new PathArea(path);
    this.#areas.set(path, area);
    return area;
  }

  #bandAt(y: number): number {
    return Math.max(0, Math.min(BANDS - 1, Math.floor(y / this.#bandHeight) || 0));
  }
}
