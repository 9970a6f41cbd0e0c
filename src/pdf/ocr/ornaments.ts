import { areaOf, heightOf, widthOf } from '../../document/box.ts';
import { groupBy, runsOf } from '../../document/collections.ts';
import type { Blob } from './blobs.ts';

/** In pixels. */
const MIN_PICTURE_SIDE = 160;
const MAX_LETTER = 320;
const MIN_SOLID_SIDE = 34;
const MIN_DASHES = 4;

const fillOf = (blob: Blob): number => blob.area / areaOf(blob);

export const isPicture = (blob: Blob): boolean =>
  Math.min(widthOf(blob), heightOf(blob)) >= MIN_PICTURE_SIDE &&
  fillOf(blob) > 0.25 &&
  areaOf(blob) > 4 * MIN_PICTURE_SIDE ** 2;

/** The longest row of pixels of a letter is a bar; most of its rows cross only strokes. */
function isSolid(blob: Blob): boolean {
  const side = Math.min(widthOf(blob), heightOf(blob));
  return (
    side >= MIN_SOLID_SIDE &&
    fillOf(blob) > 0.45 &&
    blob.area / (blob.runs.length / 3) > 0.62 * heightOf(blob) &&
    widthOf(blob) < 3 * heightOf(blob)
  );
}

const isFrame = (blob: Blob): boolean => heightOf(blob) > MAX_LETTER || (heightOf(blob) >= 60 && fillOf(blob) < 0.08);

/** The dashes of an upright dashed border, which would pass for a letter at the end of each line. */
function dashesAmong(blobs: readonly Blob[]): Set<Blob> {
  const bars = blobs.filter((blob) => heightOf(blob) > 1.5 * widthOf(blob) && fillOf(blob) > 0.6);
  const columns = groupBy(bars, (blob) => Math.round(blob.left / 6)).values();
  const chains = [...columns].flatMap((column) =>
    runsOf(
      column.sort((a, b) => a.top - b.top),
      (above, blob) => blob.top - above.bottom > 0.7 * heightOf(blob),
    ),
  );
  return new Set(chains.filter((chain) => chain.length >= MIN_DASHES).flat());
}

/** The shapes that can be text. */
export function withoutOrnaments(blobs: readonly Blob[]): Blob[] {
  const dashes = dashesAmong(blobs);
  return blobs.filter((blob) => !dashes.has(blob) && !isPicture(blob) && !isFrame(blob) && !isSolid(blob));
}
