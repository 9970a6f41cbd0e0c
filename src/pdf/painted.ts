import { type Box, intersection } from '../document/box.ts';
import type { DrawnImage, DrawnPath } from './drawing.ts';

/** In points. A thinner stroke hides nothing. */
const MIN_COVERING_STROKE = 3;

/** The part of an object's box that its clip leaves. */
export const shownBox = ({ box, setting }: DrawnImage | DrawnPath): Box => intersection(box, setting.window);

/** Whether a path paints an area, and not only thin lines. */
export const paintsArea = ({ fill, stroke }: DrawnPath): boolean =>
  (fill !== null && fill.opacity > 0) || (stroke !== null && stroke.opacity > 0 && stroke.width >= MIN_COVERING_STROKE);
