import { type Box, heightOf, overlapX, overlapY, union } from '../../document/box.ts';
import { runsOf } from '../../document/collections.ts';
import type { Line } from '../../document/page.ts';
import type { Unread } from './place-pictures.ts';

/** The lines of a passage make one picture, where no other text stands among them. */
export function versePictures(verses: readonly Box[] | undefined, lines: readonly Line[]): Unread[] {
  if (!verses) return [];
  const worded = lines.filter(({ text }) => /[\p{L}\p{N}]/u.test(text));
  const standsAlone = (box: Box): boolean =>
    worded.every(
      (line) => overlapX(line.box, box) < -heightOf(box) || overlapY(line.box, box) < heightOf(line.box) / 2,
    );
  const goesOn = (a: Box, b: Box): boolean =>
    overlapY(a, b) > -heightOf(b) && overlapX(a, b) > 0 && standsAlone(a) && standsAlone(b);
  return runsOf(verses, (a, b) => !goesOn(a, b)).map((run) => ({ box: run.reduce(union) }));
}
