import { areaOf, type Box, centreX, centreY, heightOf, widthOf } from '../../document/box.ts';
import { countWhile, flatMap } from '../../document/collections.ts';

/** A straight stroke: `at` is its place across its own direction. */
export interface Stroke {
  readonly at: number;
  readonly from: number;
  readonly to: number;
}

/** Ruling lines that touch one another, each kind in order of `at`. */
export interface Grid {
  readonly box: Box;
  readonly across: readonly Stroke[];
  readonly down: readonly Stroke[];
}

/** Points by which strokes may miss each other and still meet. */
export const SNAP = 2.5;

/** A page with more pairs of strokes than this is a drawing. */
const MAX_PAIRS = 250_000;

/** Joins dashes, and the borders that are drawn cell by cell, into whole strokes. */
function strokesOf(parts: Stroke[]): Stroke[] {
  const tracks: Stroke[][] = [];
  for (const part of parts.sort((a, b) => a.at - b.at)) {
    const track = tracks.at(-1);
    if (track && part.at - (track[0] as Stroke).at <= SNAP) track.push(part);
    else tracks.push([part]);
  }
  return flatMap(tracks, (track) => {
    const { at } = track[0] as Stroke;
    const strokes: { at: number; from: number; to: number }[] = [];
    for (const { from, to } of track.sort((a, b) => a.from - b.from)) {
      const last = strokes.at(-1);
      if (last && from - last.to <= SNAP) last.to = Math.max(last.to, to);
      else strokes.push({ at, from, to });
    }
    return strokes.filter(({ from, to }) => to - from > 2 * SNAP);
  });
}

/** The grids that a page's rules form, smallest first. */
export function gridsOf(rules: readonly Box[]): Grid[] {
  const isAcross = (rule: Box): boolean => widthOf(rule) >= heightOf(rule);
  const down = strokesOf(
    rules.filter((rule) => !isAcross(rule)).map((rule) => ({ at: centreX(rule), from: rule.top, to: rule.bottom })),
  );
  if (down.length === 0) return [];
  const across = strokesOf(
    rules.filter(isAcross).map((rule) => ({ at: centreY(rule), from: rule.left, to: rule.right })),
  );
  if (across.length * down.length > MAX_PAIRS) return [];

  const reaches = (stroke: Stroke, at: number): boolean => stroke.from - SNAP <= at && at <= stroke.to + SNAP;
  const seen = new Set<Stroke>();
  const meeting = (stroke: Stroke, others: readonly Stroke[]): Stroke[] => {
    const near = others.slice(
      countWhile(others, ({ at }) => at < stroke.from - SNAP),
      countWhile(others, ({ at }) => at <= stroke.to + SNAP),
    );
    const met = near.filter((other) => !seen.has(other) && reaches(other, stroke.at));
    for (const other of met) seen.add(other);
    return met;
  };
  const grids: Grid[] = [];
  for (const seed of down) {
    if (seen.has(seed)) continue;
    seen.add(seed);
    const grid = { across: [] as Stroke[], down: [seed] };
    for (const stroke of grid.down) {
      for (const met of meeting(stroke, across)) {
        grid.across.push(met);
        grid.down.push(...meeting(met, down));
      }
    }
    if (grid.across.length < 2) continue;
    const [left, right] = extentOf(grid.across);
    const [top, bottom] = extentOf(grid.down);
    const byPlace = (a: Stroke, b: Stroke): number => a.at - b.at;
    grids.push({ box: { left, top, right, bottom }, across: grid.across.sort(byPlace), down: grid.down.sort(byPlace) });
  }
  return grids.sort((a, b) => areaOf(a.box) - areaOf(b.box));
}

const extentOf = (strokes: readonly Stroke[]): [number, number] => [
  strokes.reduce((least, { from }) => Math.min(least, from), Number.POSITIVE_INFINITY),
  strokes.reduce((most, { to }) => Math.max(most, to), Number.NEGATIVE_INFINITY),
];
