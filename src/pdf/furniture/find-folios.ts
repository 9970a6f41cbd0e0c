import { groupBy, runsOf } from '../../document/collections.ts';
import type { Page } from '../../document/page.ts';
import { type Folio, foliosIn, parseFolio, wordingAround } from './folios.ts';
import type { FolioRun } from './furniture-profile.ts';
import { isSetOff, type MarginLine, marginLines } from './margin-lines.ts';

/** Plates, part titles and pages that OCR misread leave this many pages in a row without a number. */
const MAX_GAP = 12;

/** Fewer pages than this agree by chance, and so do fewer than the second where the words beside the number change. */
const MIN_SUPPORT = 3;
const MIN_LOOSE_SUPPORT = 6;
/** How many later sightings are compared with one. It bounds the work on a row of equal numbers. */
const LOOK_AHEAD = 40;

type Sequence = Pick<FolioRun, 'roman' | 'step' | 'shift'>;

/** A number that may be its page's. */
interface Sighting extends Folio {
  readonly page: Page;
}

type Printed = Sighting & MarginLine;

const printedOn = (page: Page): Printed[] =>
  marginLines(page).flatMap((found) => foliosIn(found.line.text).map((folio) => ({ ...folio, ...found, page })));

const labelOf = (page: Page): Sighting[] =>
  [parseFolio(page.label ?? '') ?? []].flat().map((folio) => ({ ...folio, page }));

const supportOf = (sightings: readonly Sighting[]): number => new Set(sightings.map(({ page }) => page)).size;

/** Whether so many of them stand at one height, within a few pages. */
function keepPlace(sightings: readonly Printed[], count: number): boolean {
  return sightings.some((first, i) => {
    const isAlike = ({ page, edge, distance }: Printed): boolean =>
      page.number < first.page.number + MAX_GAP &&
      edge === first.edge &&
      Math.abs(distance - first.distance) <= first.line.size;
    return supportOf(sightings.slice(i, i + LOOK_AHEAD).filter(isAlike)) >= count;
  });
}

/** Exercises, sections and footnotes near an edge count up too, but they move about and their words change. */
function arePageNumbers(sightings: readonly Printed[], least: number): boolean {
  const byWording = groupBy(sightings, (seen) => wordingAround(seen.line.text, seen));
  if ([...byWording.values()].some((same) => keepPlace(same, least))) return true;
  const inHeads = sightings.filter((seen) => !seen.line.garbled && isSetOff(seen, seen.page));
  return keepPlace(inHeads, MIN_LOOSE_SUPPORT);
}

/** For each way of numbering the pages, the sightings that agree with it, parted at long gaps. */
function agreement<T extends Sighting>(sightings: readonly T[]): { sequence: Sequence; group: T[]; support: number }[] {
  return ([1, 2] as const).flatMap((step) =>
    [false, true].flatMap((roman) => {
      const ofKind = sightings.filter((seen) => seen.roman === roman);
      return [...groupBy(ofKind, ({ value, page }) => value - step * page.number)].flatMap(([shift, same]) =>
        runsOf(same, (before, { page }) => page.number - before.page.number > MAX_GAP)
          .filter((group) => group.length > 1)
          .map((group) => ({ sequence: { roman, step, shift }, group, support: supportOf(group) })),
      );
    }),
  );
}

/** The best supported sequences that do not overlap each other or those already `taken`. */
function chooseRuns<T extends Sighting>(
  sightings: readonly T[],
  isEnough: (group: readonly T[]) => boolean,
  taken: readonly FolioRun[],
): FolioRun[] {
  const ranked = agreement(sightings).sort((a, b) => b.support - a.support || a.sequence.shift - b.sequence.shift);
  const runs = [...taken];
  for (const { sequence, group } of ranked) {
    const free = group.filter(({ page }) => !runs.some(({ from, to }) => from <= page.number && page.number <= to));
    const [from = 0, to = 0] = [free[0]?.page.number, free.at(-1)?.page.number];
    if (!runs.some((run) => from < run.from && run.to < to) && isEnough(free)) runs.push({ ...sequence, from, to });
  }
  return runs;
}

/** A chapter's first page often shows no number, so a run reaches back over such pages while its numbers are unused. */
function extend(runs: readonly FolioRun[], pageCount: number): FolioRun[] {
  const starts = runs.map((run, i) => {
    const before = runs[i - 1];
    const last = before ? before.step * before.to + before.shift : 0;
    const goesOn = before?.roman === run.roman && last < run.step * run.from + run.shift;
    const lowest = Math.ceil(((goesOn ? last : 0) + 1 - run.shift) / run.step);
    return Math.min(run.from, Math.max((before?.to ?? 0) + 1, lowest));
  });
  return runs.map((run, i) => {
    const next = starts[i + 1] ?? pageCount + 1;
    return { ...run, from: starts[i] ?? run.from, to: Math.min(next - 1, run.to + MAX_GAP) };
  });
}

/** How the book numbers its pages: by what they show, and by the file's labels where they show nothing. */
export function findFolios(pages: readonly Page[]): FolioRun[] {
  const least = pages.length > 2 * MIN_SUPPORT ? MIN_SUPPORT : 2;
  const printed = chooseRuns(pages.flatMap(printedOn), (group) => arePageNumbers(group, least), []);
  // Labels that only count the pages are a producer's default, and say nothing against printed numbers.
  const labelled = pages.some(({ label, number }) => label !== null && label !== String(number));
  const runs = labelled ? chooseRuns(pages.flatMap(labelOf), (group) => group.length >= least, printed) : printed;
  return extend(
    runs.sort((a, b) => a.from - b.from),
    pages.at(-1)?.number ?? 0,
  );
}
