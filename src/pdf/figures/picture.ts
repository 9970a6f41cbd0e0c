import { createHash } from 'node:crypto';
import { type Box, heightOf, overlapX, overlapY, widthOf } from '../../document/box.ts';
import type { Canvas, Drawing, Drawn, DrawnImage } from '../drawing.ts';
import { paintsArea, shownBox } from '../painted.ts';
import { isWatermark } from '../read/pens.ts';
import { bareJpeg } from './jpeg.ts';
import { encodePng } from './png.ts';

export interface Picture {
  readonly extension: 'jpg' | 'png';
  readonly contentType: string;
  readonly bytes: Uint8Array;
}

/** Pixels a point, and pixels in all, for a picture that has to be drawn. */
const MAX_SCALE = 1.5;
const MAX_PIXELS = 500_000;
const PALE = 180;
const CMYK_COMPONENTS = 4;
/** In points: a sliver that shows nothing, as where a clip or a border is rounded otherwise than its picture. */
const SLIVER = 1;

/** How much of each side of an image its clip takes, in slivers. */
function cropOf(image: DrawnImage): number[] {
  const shown = shownBox(image);
  return (['left', 'top', 'right', 'bottom'] as const).map((side) =>
    Math.floor(Math.abs(shown[side] - image.box[side]) / SLIVER),
  );
}

/** Whether a shape, another image or an annotation is painted over part of a figure. */
function isPaintedOver({ paths, images, annotations }: Drawing, parts: readonly DrawnImage[]): boolean {
  const over = [...paths.filter(paintsArea), ...images.filter((image) => !parts.includes(image))];
  const liesOnPart = (order: number, box: Box): boolean =>
    parts.some(
      (part) => order > part.order && Math.min(overlapX(box, shownBox(part)), overlapY(box, shownBox(part))) > SLIVER,
    );
  return (
    over.some((other) => !other.setting.watermark && liesOnPart(other.order, shownBox(other))) ||
    annotations.some(({ order, box }) => liesOnPart(order, box))
  );
}

/** The same for the same images, cropped alike, wherever they stand. It decodes nothing. */
function fingerprintOf(parts: readonly DrawnImage[]): string {
  const hash = createHash('sha1');
  for (const part of parts) part.withStoredBytes((bytes) => hash.update(bytes).update(cropOf(part).join()));
  return hash.digest('hex');
}

/** The file's own JPEG, where the page shows all of it and as it is. */
function storedPicture(image: DrawnImage): Picture | null {
  const { a, b, c, d } = image.matrix;
  const isUpright = a > 20 * Math.abs(b) && -d > 20 * Math.abs(c);
  const stored = isUpright && image.opacity === 1 && !cropOf(image).some(Boolean) && image.jpeg();
  const jpeg = stored && bareJpeg(stored);
  // Browsers show a PDF's CMYK JPEG in the wrong colours. Of one that is larger than the file says, a part is shown.
  if (!jpeg || jpeg.components === CMYK_COMPONENTS) return null;
  if (jpeg.width !== image.pixelWidth || jpeg.height !== image.pixelHeight) return null;
  return { extension: 'jpg', contentType: 'image/jpeg', bytes: jpeg.bytes };
}

/** A part of the page without watermarks, at no more than `finest` pixels a point; null where it is pale all over. */
export function regionPicture(
  { page, drawing, turn }: Canvas,
  region: Box,
  others: readonly Drawn[] = [],
  finest = MAX_SCALE,
): Picture | null {
  const { texts, paths, images } = drawing;
  const watermarks = [
    ...texts.filter(isWatermark),
    ...[...paths, ...images].filter(({ setting }) => setting.watermark),
  ];
  const without = [...others, ...watermarks];
  const scale = Math.min(finest, MAX_SCALE, Math.sqrt(MAX_PIXELS / (widthOf(region) * heightOf(region))));
  const pixels = page.render({ scale, region, turn, without });
  if (pixels.data.every((value) => value > PALE)) return null;
  return { extension: 'png', contentType: 'image/png', bytes: encodePng(pixels) };
}

/** The parts drawn on white: alone, or with all that lies over them. */
function drawnPicture(canvas: Canvas, parts: readonly DrawnImage[], region: Box, alone: boolean): Picture | null {
  const { texts, paths, images } = canvas.drawing;
  const kept = new Set<Drawn>(parts);
  const from = alone ? Infinity : (parts[0]?.order ?? 0);
  const without = [...texts, ...paths, ...images].filter((other) => other.order < from && !kept.has(other));
  const own = parts.reduce((finest, { pixelWidth, box }) => Math.max(finest, pixelWidth / widthOf(box)), 0.5);
  return regionPicture(canvas, region, without, alone ? own : MAX_SCALE);
}

/**
 * What the page shows of a figure's images, and nothing that it crops, masks or paints over. Figures with one key are
 * the same picture, which is made only when it is asked for; it is null where they are only a shadow or a tint.
 */
export function pictureOf(
  canvas: Canvas,
  parts: readonly DrawnImage[],
  region: Box,
): { key: string; make(): Picture | null } {
  const isCovered = isPaintedOver(canvas.drawing, parts);
  const [first] = parts;
  if (isCovered || parts.some((part) => part.setting.masked || part.hasMask)) {
    // The images' own bytes do not tell what shows of them.
    const picture = drawnPicture(canvas, parts, region, !isCovered);
    return { key: picture ? createHash('sha1').update(picture.bytes).digest('hex') : '', make: () => picture };
  }
  return {
    key: fingerprintOf(parts),
    make: () => (first && parts.length === 1 && storedPicture(first)) || drawnPicture(canvas, parts, region, true),
  };
}
