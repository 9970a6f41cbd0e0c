import { type Box, heightOf, overlapX, overlapY, sharedArea, union } from '../../document/box.ts';
import { bestOf, runsOf } from '../../document/collections.ts';
import type { Line } from '../../document/page.ts';
import type { Draft } from './drafts.ts';

/** The lines of a passage make one picture, where no other text stands among them. */
function passagesOf(verses: readonly Box[], lines: readonly Line[]): Box[] {
  const worded = lines.filter(({ text }) => /[\p{L}\p{N}]/u.test(text));
  const standsAlone = (box: Box): boolean =>
    worded.every(
      (line) => overlapX(line.box, box) < -heightOf(box) || overlapY(line.box, box) < heightOf(line.box) / 2,
    );
  const goesOn = (a: Box, b: Box): boolean =>
    overlapY(a, b) > -heightOf(b) && overlapX(a, b) > 0 && standsAlone(a) && standsAlone(b);
  return runsOf(verses, (a, b) => !goesOn(a, b)).map((run) => run.reduce(union));
}

/** A page's drafts with an image block for each verse that reads as a gap, after the text that has the gap. */
export function withVerses(
  drafts: readonly Draft[],
  verses: readonly Box[],
  lines: readonly Line[],
  page: number,
): readonly Draft[] {
  if (verses.length === 0) return drafts;
  const after = new Map<Draft | undefined, Draft[]>();
  for (const box of passagesOf(verses, lines)) {
    const holders = drafts.filter(({ place }) => sharedArea(place.box, box) > 0);
    const holder = bestOf(holders, ({ place }) => sharedArea(place.box, box));
    const picture: Draft = {
      kind: 'block',
      place: { page, box },
      block: { type: 'image', alt: null, title: null, src: null },
    };
    after.set(holder, [...(after.get(holder) ?? []), picture]);
  }
  return drafts.flatMap((draft) => [draft, ...(after.get(draft) ?? [])]);
}
