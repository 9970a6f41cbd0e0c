import { type Box, centreX, centreY, heightOf } from '../../document/box.ts';
import { countWhile } from '../../document/collections.ts';
import type { Coats } from './coats.ts';
import { DIGIT, type Glyphs, isInkless, SPACE, STRUCK } from './glyph.ts';
import type { Stroke } from './graphics.ts';
import type { Strip } from './strips.ts';

/** In ems: how far above the baseline a stroke runs through letters. An underline is lower, and an overline higher. */
const RISE = { least: 0.17, most: 0.45 };
/** In ems. A rule that runs further past its line is a table's or a drawing's, and a thicker one is a bar. */
const MAX_OVERRUN = 0.75;
const MAX_THICKNESS = 0.16;

function runsThrough(glyphs: Glyphs, glyph: number, y: number): boolean {
  const rise = (glyphs.baseline[glyph]! - y) / glyphs.pen[glyph]!.size;
  const ink = glyphs.inkOf(glyph);
  // TeX's root sign passes for a letter, and hangs below its baseline with a bar above it.
  return (
    rise > RISE.least && rise < RISE.most && (glyphs.kind[glyph]! > DIGIT || isInkless(ink) || ink.top > RISE.least)
  );
}

function strike(glyphs: Glyphs, line: readonly number[], box: Box, isThrough: (glyph: number) => boolean): void {
  const { kind } = glyphs;
  const under = line.filter((glyph) => {
    const middle = glyphs.middleOf(glyph);
    return kind[glyph] !== SPACE && box.left < middle && middle < box.right && isThrough(glyph);
  });
  const [first] = under.filter((glyph) => kind[glyph]! <= DIGIT);
  if (!first) return;
  // One barred letter in a word is a sign, as ħ is.
  const at = line.indexOf(first);
  const touches = (other: number | undefined): boolean => other !== undefined && kind[other]! <= DIGIT;
  if (under.length === 1 && (touches(line[at - 1]) || touches(line[at + 1]))) return;
  for (const glyph of under) glyphs.set(glyph, STRUCK, true);
}

/** What may strike text out on a page. */
export interface Strikes {
  readonly strokes: readonly Stroke[];
  readonly coats: Coats;
  /** The boxes that a reader has marked. */
  readonly struck: readonly Box[];
}

/** Marks the glyphs that a rule runs through, or that lie in a box that a reader has struck out. */
export function markStruck(glyphs: Glyphs, strips: readonly Strip[], { strokes, coats, struck }: Strikes): void {
  const levels = strokes.toSorted((a, b) => centreY(a) - centreY(b));
  if (levels.length + struck.length === 0) return;
  for (const { glyphs: line, left, right, baseline, pen } of strips) {
    if (pen.angle !== 0) continue;
    const middle = baseline - ((RISE.least + RISE.most) / 2) * pen.size;
    for (const box of struck) if (box.top < middle && middle < box.bottom) strike(glyphs, line, box, () => true);

    const from = countWhile(levels, (rule) => centreY(rule) < baseline - RISE.most * pen.size);
    for (
      let index = from;
      index < levels.length && centreY(levels[index]!) < baseline - RISE.least * pen.size;
      index++
    ) {
      const rule = levels[index]!;
      const overrun = Math.max(left - rule.left, rule.right - right);
      if (overrun > MAX_OVERRUN * pen.size || heightOf(rule) > MAX_THICKNESS * pen.size) continue;
      const y = centreY(rule);
      if (coats.shows(rule.path, centreX(rule), y))
        strike(glyphs, line, rule, (glyph) => runsThrough(glyphs, glyph, y));
    }
  }
}
