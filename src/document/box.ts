/** A rectangle in points, from the top left corner of the page as it is shown: cropped and turned upright. */
export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** A length as exactly as pages keep it. */
export const hundredths = (points: number): number => Math.round(points * 100) / 100;

export const widthOf = (box: Box): number => box.right - box.left;
export const heightOf = (box: Box): number => box.bottom - box.top;
export const centreX = (box: Box): number => (box.left + box.right) / 2;
export const centreY = (box: Box): number => (box.top + box.bottom) / 2;

/** The width that two boxes share; negative where there is a gap between them. */
export const overlapX = (a: Box, b: Box): number => Math.min(a.right, b.right) - Math.max(a.left, b.left);

/** The height that two boxes share; negative where there is a gap between them. */
export const overlapY = (a: Box, b: Box): number => Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);

export const areaOf = (box: Box): number => widthOf(box) * heightOf(box);
export const sharedArea = (a: Box, b: Box): number => Math.max(overlapX(a, b), 0) * Math.max(overlapY(a, b), 0);

/** What two boxes share; its width or height is negative where they share nothing. */
export function intersection(a: Box, b: Box): Box {
  return {
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  };
}

export function union(a: Box, b: Box): Box {
  return {
    left: Math.min(a.left, b.left),
    top: Math.min(a.top, b.top),
    right: Math.max(a.right, b.right),
    bottom: Math.max(a.bottom, b.bottom),
  };
}
