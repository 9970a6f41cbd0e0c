import { type Box, hundredths } from '../../document/box.ts';
import type { Direction, Line } from '../../document/page.ts';
import { mapBox, rotation } from '../pdfium/matrix.ts';
import { attachMarks, composeAccents } from './accents.ts';
import { faceBrackets } from './brackets.ts';
import { raiseDropCaps } from './drop-caps.ts';
import { isGarbledLine } from './garbled.ts';
import type { Glyph, Pen } from './glyph.ts';
import { restoreLamAlefs } from './lam-alef.ts';
import { countLetters, directionOf, logicalOrder } from './logical-order.ts';
import { withoutCovered, withoutOverprint } from './overprint.ts';
import type { Run } from './read-runs.ts';
import { spaced } from './spacing.ts';
import { type Strip, stripsOf } from './strips.ts';
import { typicalGlyph, wordsOf } from './words.ts';

/** In ems, whatever the font: fonts' own figures vary too much for lines to be compared by them. */
const ASCENT = 0.8;
const DESCENT = 0.2;
/** Smaller diagonal text is the label of a figure, and text at a slight tilt is a playful heading. */
const MIN_WATERMARK_SIZE = 24;

/** The box of a level line of text. */
export function lineBox(left: number, right: number, baseline: number, size: number): Box {
  return {
    left: hundredths(left),
    top: hundredths(baseline - ASCENT * size),
    right: hundredths(right),
    bottom: hundredths(baseline + DESCENT * size),
  };
}

/** In degrees, from the nearest quarter turn. */
const MIN_DIAGONAL = 20;

const isDiagonal = (angle: number): boolean => angle % 90 >= MIN_DIAGONAL && angle % 90 <= 90 - MIN_DIAGONAL;

function roleOf({ watermark, angle, size }: Pen): Line['role'] {
  if (watermark || (isDiagonal(angle) && size >= MIN_WATERMARK_SIZE)) return 'watermark';
  return angle === 0 ? 'text' : 'turned';
}

/** An unknown symbol before this many letters is the bullet of an item. */
const MIN_ITEM_LETTERS = 4;

function lineOf(strip: Strip, visual: Glyph[], pageDirection: Direction): Line | null {
  const letters = countLetters(strip.glyphs);
  const { pen, baseline } = typicalGlyph(strip.glyphs);
  // Code runs from the left on any page.
  const direction = directionOf(letters, pen.monospace && letters.rtl === 0 ? 'ltr' : pageDirection);
  const bidirectional = letters.rtl > 0 || pageDirection === 'rtl';
  const logical = bidirectional ? logicalOrder(visual, direction) : visual;
  const [first, second] = logical;
  const opensWithSymbol = first?.unknown && second?.kind === ' ';
  if (opensWithSymbol && letters.rtl + letters.ltr >= MIN_ITEM_LETTERS) first.text = '•';
  let words = bidirectional ? faceBrackets(wordsOf(logical)) : wordsOf(logical);
  const garbled = isGarbledLine(visual);
  if (words.length === 0 && !garbled) return null;

  let box = lineBox(strip.left, strip.right, baseline, pen.size);
  if (pen.angle !== 0) {
    box = mapBox(rotation(pen.angle), box);
    words = words.map((word) => ({ ...word, left: box.left, right: box.right }));
  }
  const text = words.map((word) => word.text).join(' ');
  const { size, bold, font, colour } = pen;
  return { text, words, box, direction, size, bold, font: font.name, colour, role: roleOf(pen), garbled };
}

export function buildLines(runs: readonly Run[], rules: readonly Box[]): Line[] {
  const strips = stripsOf(withoutCovered(runs), rules);
  const letters = { rtl: 0, ltr: 0 };
  for (const strip of strips) {
    strip.glyphs = withoutOverprint(strip.glyphs);
    composeAccents(strip);
    countLetters(strip.glyphs, letters);
  }
  raiseDropCaps(strips);
  const marks: Glyph[] = [];
  for (const { glyphs } of runs) for (const glyph of glyphs) if (glyph.kind === 'M' && glyph.text) marks.push(glyph);
  attachMarks(strips, marks);
  const direction = directionOf(letters, 'ltr');
  const visuals = strips.map((strip) => spaced(strip.glyphs));
  if (letters.rtl > 0) restoreLamAlefs(visuals);
  return strips.flatMap((strip, index) => lineOf(strip, visuals[index] as Glyph[], direction) ?? []);
}
