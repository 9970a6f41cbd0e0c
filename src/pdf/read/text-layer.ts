import { areaOf, type Box, sharedArea, widthOf } from '../../document/box.ts';
import type { Line, TextLayer } from '../../document/page.ts';
import type { Frame } from '../drawing.ts';
import type { Graphics } from './graphics.ts';

/** Shares of the page. */
const MARGIN = 0.13;
const MIN_PICTURE = 0.03;
const MIN_SCAN = 0.5;
/** A short title in outlines, and a few lines of them. */
const MIN_TITLE_SEGMENTS = 200;
const MIN_TEXT_SEGMENTS = 8000;
const MIN_GARBLED_SHARE = 0.5;

const widthIn = (lines: readonly Line[]): number => lines.reduce((sum, line) => sum + widthOf(line.box), 0);

/** `filled` are the fields and notes that have text. They say nothing of the page that they were typed on. */
export function judgeTextLayer(
  allLines: readonly Line[],
  { images, segments }: Graphics,
  frame: Frame,
  filled: readonly Box[],
): TextLayer {
  const lines = allLines.filter(
    (line) => line.role === 'text' && !filled.some((box) => 2 * sharedArea(box, line.box) > areaOf(line.box)),
  );
  const covered = images.reduce((sum, box) => sum + areaOf(box), 0) / (frame.width * frame.height);
  if (lines.length === 0 && (covered > MIN_PICTURE || segments > MIN_TITLE_SEGMENTS)) return 'missing';
  if (allLines.length === 0) return 'blank';
  // A scan often has a page number or a library's notice stamped on it as text.
  const onlyStamped = lines.every(
    ({ box }) => box.bottom < MARGIN * frame.height || box.top > (1 - MARGIN) * frame.height,
  );
  if (onlyStamped && (covered > MIN_SCAN || segments > MIN_TEXT_SEGMENTS)) return 'missing';
  return widthIn(lines.filter((line) => line.garbled)) > MIN_GARBLED_SHARE * widthIn(lines) ? 'garbled' : 'good';
}
