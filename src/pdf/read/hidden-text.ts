import { type Box, heightOf, intersection, union, widthOf } from '../../document/box.ts';
import { runsOf, shareOf } from '../../document/collections.ts';
import type { Canvas } from '../drawing.ts';
import type { Pixels } from '../pixels.ts';
import type { Coats } from './coats.ts';
import type { Glyphs } from './glyph.ts';
import { glyphsIn, glyphsOf, type Run, withoutGlyphs } from './read-runs.ts';
import { holds, type Suspect, Suspects } from './suspects.ts';

/** Pixels to the em of the smallest suspect, within a range of pixels a point. */
const SHARPNESS = { pixels: 14, least: 0.5, most: 3 };
/** In levels of 255: the least that a glyph changes its page if it shows, and the least contrast of print. */
const MIN_CHANGE = 7;
const MIN_CONTRAST = 48;
/** A share of a glyph's box. No more than this shows of a letter around a patch that is a little too small. */
const SLIVER = 0.1;
/** This share of each side of a glyph's box is left to its neighbours' ink. */
const EDGE = 0.15;
/** A row of letters is shown by a picture where this share of them has print in its place. */
const MIN_PRINTED_SHARE = 0.6;
/** In points, from one patch of suspects to the next; and how many are drawn apart. */
const PATCH = { gap: 40, most: 12 };

/** A part of a page, drawn with the suspects and without them. */
interface Proof {
  readonly region: Box;
  readonly scale: number;
  readonly with: Pixels;
  readonly without: Pixels;
}

/** Suspects that lie together, so that the page between them need not be drawn. */
function patchesOf(suspects: readonly Suspect[]): (readonly Suspect[])[] {
  const fromTop = suspects.toSorted((a, b) => a.box.top - b.box.top);
  const patches = runsOf(fromTop, (a, b) => b.box.top - a.box.top > PATCH.gap);
  return patches.length > PATCH.most ? [suspects] : patches.map((patch) => patch.sort((a, b) => a.glyph - b.glyph));
}

function proofOf({ page, drawing, turn }: Canvas, suspects: readonly Suspect[]): Proof {
  const { texts, frame } = drawing;
  const smallest = suspects.reduce((least, { run }) => Math.min(least, run.pen.size), Infinity);
  const wanted = Math.max(SHARPNESS.least, Math.min(SHARPNESS.most, SHARPNESS.pixels / smallest));
  const around = suspects.map(({ box }) => box).reduce(union);
  const region = intersection(
    { left: around.left - 2, top: around.top - 2, right: around.right + 2, bottom: around.bottom + 2 },
    { left: 0, top: 0, right: frame.width, bottom: frame.height },
  );
  // Other text is in neither, so that new words on a patch do not pass for the old ones under it.
  const suspected = new Set(suspects.map(({ run }) => run.drawn));
  const others = texts.filter((text) => !suspected.has(text));
  const shown = page.render({ scale: wanted, region, turn, without: others });
  const without = page.render({ scale: wanted, region, turn, without: texts });
  return { region, scale: shown.width / widthOf(region), with: shown, without };
}

/** The share of a glyph's box that it changes, and how much contrast the page has there without it. */
function measure(proof: Proof, box: Box): { changed: number; contrast: number } {
  const { region, with: shown, without } = proof;
  const [scaleX, scaleY] = [proof.scale, shown.height / heightOf(region)];
  const inset = EDGE * widthOf(box);
  const left = Math.max(0, Math.floor((box.left + inset - region.left) * scaleX));
  const right = Math.min(shown.width - 1, Math.floor((box.right - inset - region.left) * scaleX));
  const top = Math.max(0, Math.floor((box.top - region.top) * scaleY));
  const bottom = Math.min(shown.height - 1, Math.floor((box.bottom - region.top) * scaleY));
  let [changes, contrast] = [0, 0];
  for (let channel = 0; channel < 3; channel++) {
    let [least, most] = [255, 0];
    for (let y = top; y <= bottom; y++) {
      for (let x = left; x <= right; x++) {
        const at = 4 * (y * shown.width + x) + channel;
        if (Math.abs(shown.data[at]! - without.data[at]!) >= MIN_CHANGE) changes++;
        least = Math.min(least, without.data[at]!);
        most = Math.max(most, without.data[at]!);
      }
    }
    contrast = Math.max(contrast, most - least);
  }
  return { changed: changes / Math.max(1, 3 * (right - left + 1) * (bottom - top + 1)), contrast };
}

/** The suspects that leave no mark on the page, and whose letters nothing else shows. */
function hiddenAmong({ baseline }: Glyphs, suspects: readonly Suspect[], proof: Proof): number[] {
  const judged = suspects.map((suspect) => ({ suspect, ...measure(proof, suspect.box) }));
  const areApart = (a: Suspect, b: Suspect): boolean =>
    b.glyph - a.glyph > 2 || Math.abs(baseline[a.glyph]! - baseline[b.glyph]!) > a.run.pen.size;
  const unseen = judged.filter(({ suspect, changed }) => changed <= (suspect.isPatched ? SLIVER : 0));
  return runsOf(unseen, (a, b) => areApart(a.suspect, b.suspect))
    .filter(
      (row) =>
        shareOf(row, ({ suspect, contrast }) => suspect.mayBeCopied && contrast >= MIN_CONTRAST) < MIN_PRINTED_SHARE,
    )
    .flatMap((row) => row.map(({ suspect }) => suspect.glyph));
}

/** Invisible text is the OCR of a picture that it lies on, or the text of a page drawn as outlines; else a leftover. */
function withoutLeftovers({ left, baseline }: Glyphs, runs: Run[], { pictures }: Coats): Run[] {
  const invisible = runs.filter((run) => run.pen.invisible);
  if (invisible.length === 0 || 2 * glyphsIn(invisible) > glyphsIn(runs)) return runs;
  const onPicture = (glyph: number): boolean => pictures.some(({ box }) => holds(box, left[glyph]!, baseline[glyph]!));
  return runs.filter((run) => !run.pen.invisible || glyphsOf([run]).some(onPicture));
}

/** Without the text that is painted over, or has the colour of its ground. A drawing of the page has the last word. */
export function withoutHiddenText(glyphs: Glyphs, all: Run[], coats: Coats, canvas: Canvas): Run[] {
  const runs = withoutLeftovers(glyphs, all, coats);
  const patches = patchesOf(new Suspects(glyphs, coats, runs).found);
  return withoutGlyphs(runs, new Set(patches.flatMap((patch) => hiddenAmong(glyphs, patch, proofOf(canvas, patch)))));
}
