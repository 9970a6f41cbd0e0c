import { overlapY, widthOf } from '../../document/box.ts';
import { groupBy, weightedMedian } from '../../document/collections.ts';
import { squash } from '../../document/fold.ts';
import { type Line, linesOf, type Page } from '../../document/page.ts';
import { findFolios } from './find-folios.ts';
import { BAND_TOLERANCE, MAX_HEAD_SIZE, showsFolio, stampOf } from './furniture-of.ts';
import type { Band, FurnitureProfile, Stamp } from './furniture-profile.ts';
import { type MarginLine, marginLines } from './margin-lines.ts';
import { findOrnaments } from './ornaments.ts';

/** Left and right pages often have different heads, so a head comes back two pages later. */
const RECURRENCE_PAGES = 2;
const MIN_BAND_LINES = 3;

/** The first line of the text block also keeps its place, but seldom its words. */
const MIN_RECURRING_SHARE = 0.6;
/** A stamp stands on this share of the pages, and on no fewer than so many. */
const MIN_STAMP_SHARE = 0.5;
const MIN_STAMP_PAGES = 4;
/** In points. */
const STAMP_GRID = 8;
const MAX_STAMPED_SHARE = 0.2;
/** In points. */
const MIN_LEGIBLE_SIZE = 2;
const USUAL_BODY_SIZE = 10;

interface Sighting extends MarginLine {
  readonly recurs: boolean;
  /** It recurs by its words, not only by standing beside the page number. */
  readonly repeated: boolean;
}

/** The size at which half of the letters are smaller. */
function bodySizeOf(lines: readonly Line[]): number {
  const weights = new Map<number, number>();
  for (const { size, box, role, text } of lines) {
    const rounded = Math.round(size * 10) / 10;
    // The lines of a skimmed scan have no text, and hold about two letters an em.
    const letters = text.length || (2 * widthOf(box)) / size;
    if (role === 'text' && size >= MIN_LEGIBLE_SIZE) weights.set(rounded, (weights.get(rounded) ?? 0) + letters);
  }
  return weightedMedian(weights) ?? USUAL_BODY_SIZE;
}

function sightings(pages: readonly Page[], profile: FurnitureProfile): Sighting[] {
  const margins = pages.map((page) =>
    marginLines(page).map((found) => {
      const folio = showsFolio(found.line, page, profile);
      return { ...found, folio, words: folio ? stampOf(found.line) : squash(found.line.text) };
    }),
  );
  return margins.flatMap((lines, i) => {
    const near = margins.slice(Math.max(0, i - RECURRENCE_PAGES), i + RECURRENCE_PAGES + 1).filter((m) => m !== lines);
    const folios = lines.filter(({ folio }) => folio);
    return lines.map((found) => {
      const besideFolio = folios.some(({ line }) => overlapY(line.box, found.line.box) > line.size / 2);
      const repeats = (other: typeof found): boolean => other.words === found.words && inLine(other, found);
      const repeated = found.words.length > 1 && near.some((others) => others.some(repeats));
      return { ...found, repeated, recurs: besideFolio || repeated };
    });
  });
}

const inLine = (a: Pick<Band, 'edge' | 'distance'>, b: Pick<Band, 'edge' | 'distance'>): boolean =>
  a.edge === b.edge && Math.abs(a.distance - b.distance) <= BAND_TOLERANCE;

function findBands(pages: readonly Page[], profile: FurnitureProfile): Band[] {
  const all = sightings(pages, profile).filter(({ line }) => line.size <= profile.bodySize * MAX_HEAD_SIZE);
  const tried = new Map<string, Omit<Band, 'heads'>>();
  for (const { edge, distance, line, recurs } of all) {
    const band = { edge, distance: Math.round(distance), size: Math.round(line.size * 2) / 2 };
    if (recurs) tried.set(`${edge} ${band.distance} ${band.size}`, band);
  }
  return [...tried.values()].flatMap((band) => {
    const inBand = all.filter((found) => inLine(found, band));
    const recurring = inBand.filter(({ recurs }) => recurs).length;
    if (recurring < MIN_BAND_LINES || recurring < MIN_RECURRING_SHARE * inBand.length) return [];
    return { ...band, heads: [...new Set(inBand.filter(({ repeated }) => repeated).map(({ line }) => stampOf(line)))] };
  });
}

function findStamps(all: readonly Line[], pageCount: number): Stamp[] {
  // A hash: lines that share one by chance are told apart by their words.
  const placeOf = ({ box, text }: Line): number =>
    (Math.round(box.left / STAMP_GRID) << 20) ^ (Math.round(box.top / STAMP_GRID) << 10) ^ text.length;
  const needed = Math.max(MIN_STAMP_PAGES, pageCount * MIN_STAMP_SHARE);
  const often = <K>(lines: readonly Line[], keyOf: (line: Line) => K): [K, Line[]][] =>
    [...groupBy(lines, keyOf)].filter(([, same]) => same.length >= needed);
  const stamps = often(all, placeOf).flatMap(([, lines]) => often(lines, (line) => squash(line.text)));
  const lengthOf = (lines: readonly Line[]): number => lines.reduce((sum, { text }) => sum + text.length, 0);
  // Where pages are copies of one form, what repeats is their text.
  if (lengthOf(stamps.flatMap(([, lines]) => lines)) > MAX_STAMPED_SHARE * lengthOf(all)) return [];
  return stamps.flatMap(([text, [line]]) => (line && text.length > 2 ? [{ text, top: line.box.top }] : []));
}

/** Finds page numbers, running heads and stamps by what repeats from page to page. The pages are in order. */
export function findFurniture(pages: readonly Page[]): FurnitureProfile {
  const lines = linesOf(pages);
  const numbered = {
    bodySize: bodySizeOf(lines),
    folios: findFolios(pages),
    bands: [],
    stamps: findStamps(lines, pages.length),
    ornaments: findOrnaments(pages),
  };
  return { ...numbered, bands: findBands(pages, numbered) };
}
