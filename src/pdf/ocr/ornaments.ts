import { areaOf, type Box, heightOf, overlapY, union, widthOf } from '../../document/box.ts';
import { groupBy, median, quantile, runsOf } from '../../document/collections.ts';
import { type Blob, crossingsOf } from './blobs.ts';

// Lengths are in pixels, and a fill is the share of its box that a shape inks.
const PICTURE = { side: 160, area: 320 ** 2, fill: 0.25 };
/** The strokes of a solid shape are thicker than this share of its height, or than the second where it is tall. */
const SOLID = { side: 34, widest: 3, thickness: 0.55, tall: 80, tallThickness: 0.36 };
/** A shape with fewer runs of ink than this to each of its rows has no hole and no second stroke. */
const ONE_MASS = 1.1;
const DASH = { aspect: 2, fill: 0.93 };
const MAX_LETTER = 320;
/** A smaller frame is this tall, and either hollow or a thin upright. */
const FRAME = { height: 60, fill: 0.08, aspect: 14 };
/** So many upright dashes in one track, each within this share of its height of the last, are a border, which may reach further. */
const BORDER = { dashes: 6, aspect: 1.5, fill: 0.6, track: 6, gap: 0.4, margin: 4, reach: 60 };
/** A square with this side and more shapes than this is texture, and its dots are no taller than this. */
const TEXTURE = { tile: 128, shapes: 95, dot: 12 };
/** An intruder is this tall, and so many times as tall as the letters: fewer where its ink differs by so many levels. */
const INTRUDER = { height: 64, scale: 2.3, otherGrey: 60, otherGreyScale: 1.4 };
/** A joined Arabic word counts as one letter for each so many pixels. */
const LETTER_WIDTH = 16;

const fillOf = (blob: Blob): number => blob.area / areaOf(blob);

export const isPicture = (blob: Blob): boolean =>
  Math.min(widthOf(blob), heightOf(blob)) >= PICTURE.side && fillOf(blob) > PICTURE.fill && areaOf(blob) > PICTURE.area;

/** Thicker than the strokes of the boldest letter: a bullet, an icon or a stripe. */
function isSolid(blob: Blob): boolean {
  const [width, height] = [widthOf(blob), heightOf(blob)];
  if (Math.min(width, height) < SOLID.side || width > SOLID.widest * height) return false;
  const crossings = crossingsOf(blob);
  const thickness = height < SOLID.tall ? SOLID.thickness : SOLID.tallThickness;
  return crossings.length < ONE_MASS * height && quantile(crossings, 0.25) > thickness * height;
}

export const isDash = (blob: Blob): boolean => widthOf(blob) > DASH.aspect * heightOf(blob) && fillOf(blob) > DASH.fill;

const isFrame = (blob: Blob): boolean =>
  heightOf(blob) > MAX_LETTER ||
  (heightOf(blob) >= FRAME.height && (fillOf(blob) < FRAME.fill || heightOf(blob) > FRAME.aspect * widthOf(blob)));

/** The tracks of upright dashed borders, whose dashes would pass for a letter at the end of each line. */
function dashedBorders(blobs: readonly Blob[]): Box[] {
  const bars = blobs.filter((blob) => heightOf(blob) > BORDER.aspect * widthOf(blob) && fillOf(blob) > BORDER.fill);
  const columns = [...groupBy(bars, (blob) => Math.round(blob.left / BORDER.track)).values()];
  const breaks = (above: Blob, blob: Blob): boolean => blob.top - above.bottom > BORDER.gap * heightOf(blob);
  return columns.flatMap((column) => {
    const chains = runsOf(
      column.sort((a, b) => a.top - b.top),
      breaks,
    );
    const dashes = chains.filter((chain) => chain.length >= BORDER.dashes).flat();
    return dashes.length > 0 ? [dashes.reduce<Box>(union, dashes[0] as Blob)] : [];
  });
}

/** Without the dots of halftones and the specks of dirt, which lie closer than the smallest print's letters. */
function withoutTexture(blobs: readonly Blob[]): Blob[] {
  const tiles = groupBy(
    blobs,
    ({ left, top }) => `${Math.floor(left / TEXTURE.tile)} ${Math.floor(top / TEXTURE.tile)}`,
  );
  return [...tiles.values()].flatMap((tile) =>
    tile.length > TEXTURE.shapes ? tile.filter((blob) => heightOf(blob) > TEXTURE.dot) : tile,
  );
}

/** The shapes that can be text. */
export function withoutOrnaments(shapes: readonly Blob[]): Blob[] {
  const blobs = withoutTexture(shapes);
  const borders = dashedBorders(blobs);
  const isBorder = (blob: Blob): boolean =>
    borders.some(
      (border) =>
        blob.left >= border.left - BORDER.margin &&
        blob.right <= border.right + BORDER.margin &&
        overlapY(blob, border) > -BORDER.reach,
    );
  return blobs.filter((blob) => !isBorder(blob) && !isPicture(blob) && !isFrame(blob) && !isSolid(blob));
}

const strengthOf = (blob: Blob): number => blob.weight / blob.area;

/** The shapes in a line that tower over its letters, or are tall and of another grey: the ends of a frame or a band. */
export function intruders(bodies: readonly Blob[]): Blob[] {
  const byWidth = bodies.flatMap((blob) => new Array<Blob>(Math.ceil(widthOf(blob) / LETTER_WIDTH)).fill(blob));
  const [height, strength] = [median(byWidth.map(heightOf)), median(byWidth.map(strengthOf))];
  const scaleFor = (blob: Blob): number =>
    Math.abs(strengthOf(blob) - strength) > INTRUDER.otherGrey ? INTRUDER.otherGreyScale : INTRUDER.scale;
  return bodies.filter((blob) => heightOf(blob) > Math.max(INTRUDER.height, scaleFor(blob) * height));
}
