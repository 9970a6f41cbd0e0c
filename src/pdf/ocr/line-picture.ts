import { centreX, heightOf, widthOf } from '../../document/box.ts';
import type { Pixels } from '../pixels.ts';
import type { InkLine, InkPage } from './ink-lines.ts';

/** In ems. Tesseract reads stray punctuation into wider margins. */
const SIDE_MARGIN = 0.1;
const MARGIN = 0.05;

/** A line's own shapes, level and black on white, and the x on the page at which that picture starts. */
export function pictureOf({ box, blobs, size }: InkLine, { ink, slope }: InkPage): { pixels: Pixels; left: number } {
  const dropOf = (x: number): number => Math.round(slope * (x - centreX(box)));
  let [top, bottom] = [box.bottom + heightOf(box), box.top - heightOf(box)];
  for (const blob of blobs) {
    top = Math.min(top, blob.top - dropOf(centreX(blob)));
    bottom = Math.max(bottom, blob.bottom - dropOf(centreX(blob)));
  }
  const [side, margin] = [2 + Math.round(SIDE_MARGIN * size), 2 + Math.round(MARGIN * size)];
  const [width, height] = [widthOf(box) + 2 * side, bottom - top + 2 * margin];
  const data = new Uint8Array(width * height).fill(0xff);
  for (const blob of blobs) {
    const { runs } = blob;
    const offset = (margin - top - dropOf(centreX(blob))) * width + side - box.left;
    for (let run = 0; run < runs.length; run += 3) {
      // The faint pixels around a shape carry its outline.
      for (let y = runs[run]! - 1; y <= runs[run]! + 1; y++) {
        for (let x = runs[run + 1]! - 1; x <= runs[run + 2]!; x++) {
          data[offset + y * width + x] = 0xff - (ink.data[y * ink.width + x] ?? 0);
        }
      }
    }
  }
  return { pixels: { width, height, channels: 1, data }, left: box.left - side };
}
