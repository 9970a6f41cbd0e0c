import { areaOf, type Box, heightOf, union, widthOf } from '../../document/box.ts';
import { groupBy, median, quantile, runsOf } from '../../document/collections.ts';
import { type Blob, crossingsOf } from './blobs.ts';

/** In pixels. */
const MIN_PICTURE_SIDE = 160;
const MAX_LETTER = 320;
const MIN_SOLID_SIDE = 34;
const MIN_INTRUDER = 64;
const TILE = 128;
const MAX_DOT = 12;
const MAX_IN_TILE = 95;
const MIN_DASHES = 6;

const fillOf = (blob: Blob): number => blob.area / areaOf(blob);

export const isPicture = (blob: Blob): boolean =>
  Math.min(widthOf(blob), heightOf(blob)) >= MIN_PICTURE_SIDE &&
  fillOf(blob) > 0.25 &&
  areaOf(blob) > 4 * MIN_PICTURE_SIDE ** 2;

/** Thicker than the strokes of the boldest letter: a bullet, an icon or a stripe. */
function isSolid(blob: Blob): boolean {
  const [width, height] = [widthOf(blob), heightOf(blob)];
  if (Math.min(width, height) < MIN_SOLID_SIDE || width > 3 * height) return false;
  // A letter has a bowl or a second stroke somewhere.
  const isOneMass = blob.runs.length / 3 < 1.1 * height;
  return isOneMass && quantile(crossingsOf(blob), 0.25) > (height < 80 ? 0.55 : 0.36) * height;
}

export const isDash = (blob: Blob): boolean => widthOf(blob) > 2 * heightOf(blob) && fillOf(blob) > 0.93;

const isFrame = (blob: Blob): boolean =>
  heightOf(blob) > MAX_LETTER || (heightOf(blob) >= 60 && (fillOf(blob) < 0.08 || heightOf(blob) > 14 * widthOf(blob)));

/** The tracks of upright dashed borders, whose dashes would pass for a letter at the end of each line. */
function dashedBorders(blobs: readonly Blob[]): Box[] {
  const bars = blobs.filter((blob) => heightOf(blob) > 1.5 * widthOf(blob) && fillOf(blob) > 0.6);
  const columns = [...groupBy(bars, (blob) => Math.round(blob.left / 6)).values()];
  const breaks = (above: Blob, blob: Blob): boolean => blob.top - above.bottom > 0.4 * heightOf(blob);
  return columns.flatMap((column) => {
    const chains = runsOf(
      column.sort((a, b) => a.top - b.top),
      breaks,
    );
    const dashes = chains.filter((chain) => chain.length >= MIN_DASHES).flat();
    return dashes.length > 0 ? [dashes.reduce<Box>(union, dashes[0] as Blob)] : [];
  });
}

/** Without the dots of halftones and the specks of dirt, which lie closer than the smallest print's letters. */
function withoutTexture(blobs: readonly Blob[]): Blob[] {
  const tiles = groupBy(blobs, ({ left, top }) => `${Math.floor(left / TILE)} ${Math.floor(top / TILE)}`);
  return [...tiles.values()].flatMap((tile) =>
    tile.length > MAX_IN_TILE ? tile.filter((blob) => heightOf(blob) > MAX_DOT) : tile,
  );
}

/** The shapes that can be text. */
export function withoutOrnaments(shapes: readonly Blob[]): Blob[] {
  const blobs = withoutTexture(shapes);
  const borders = dashedBorders(blobs);
  const isBorder = (blob: Blob): boolean =>
    borders.some((border) => blob.left >= border.left - 4 && blob.right <= border.right + 4);
  return blobs.filter((blob) => !isBorder(blob) && !isPicture(blob) && !isFrame(blob) && !isSolid(blob));
}

const strengthOf = (blob: Blob): number => blob.weight / blob.area;

/** The shapes in a line that tower over its letters, or are tall and of another grey: the ends of a frame or a band. */
export function intruders(bodies: readonly Blob[]): Blob[] {
  const byWidth = bodies.flatMap((blob) => new Array<Blob>(Math.ceil(widthOf(blob) / 16)).fill(blob));
  const [height, strength] = [median(byWidth.map(heightOf)), median(byWidth.map(strengthOf))];
  return bodies.filter(
    (blob) =>
      heightOf(blob) > Math.max(MIN_INTRUDER, (Math.abs(strengthOf(blob) - strength) > 60 ? 1.4 : 2.3) * height),
  );
}
