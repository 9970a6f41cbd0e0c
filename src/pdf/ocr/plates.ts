import { areaOf } from '../../document/box.ts';
import type { Page } from '../../document/page.ts';
import { joinStrips } from '../picture-strips.ts';
import type { InkLine, InkPage } from './ink-lines.ts';
import { fillsColumn, MIN_SHAPES, shapesIn } from './print.ts';

/** Shares of the page. */
const WHOLE_PAGE = 0.85;
const MOST_OF_PAGE = 0.5;

/**
 * Whether a page is typeset, if only for its number, and its pictures are figures: they leave its margins free, and
 * the `lines` of ink that its text layer lacks make no column of text.
 */
export function isPlate(
  { textLayer, lines: typed, images, width, height }: Page,
  ink: InkPage,
  lines: readonly InkLine[],
): boolean {
  const covered = images.reduce((sum, image) => sum + areaOf(image), 0);
  if (textLayer !== 'missing' || typed.length === 0 || covered === 0 || covered > WHOLE_PAGE * width * height)
    return false;
  return shapesIn(lines.filter((line) => fillsColumn(line, ink))) < MIN_SHAPES;
}

/** One large picture may be a scanned form or table, with no line long enough to show it. */
export const mayHoldScan = ({ images, width, height }: Page): boolean =>
  joinStrips(images).some((image) => areaOf(image) > MOST_OF_PAGE * width * height);
