import { type Box, hundredths } from '../../document/box.ts';
import type { Direction } from '../../document/page.ts';
import { inUnits, type PageWriter } from '../../document/page-buffer/page-writer.ts';
import { mapBox, rotation } from '../matrix.ts';
import { attachMark, composeAccents } from './accents.ts';
import { withFacedBrackets } from './brackets.ts';
import { raiseDropCaps } from './drop-caps.ts';
import { isDoubtfulLine, isGarbledLine } from './garbled.ts';
import { BLANK, type Glyphs, MARK, UNKNOWN } from './glyph.ts';
import { countLetters, directionOf, logicalOrder } from './logical-order.ts';
import { isCrowded, removeOverprint, withoutCovered } from './overprint.ts';
import { drawsWatermark } from './pens.ts';
import type { Run } from './read-runs.ts';
import { spaced } from './spacing.ts';
import { markStruck, type Strikes } from './strikes.ts';
import { type Strip, stripsOf } from './strips.ts';
import { typicalGlyph, writeWords } from './words.ts';

/** In ems, whatever the font: fonts' own figures vary too much for lines to be compared by them. */
const ASCENT = 0.8;
const DESCENT = 0.2;

/** The box of a level line of text. */
export function lineBox(left: number, right: number, baseline: number, size: number): Box {
  return {
    left: hundredths(left),
    top: hundredths(baseline - ASCENT * size),
    right: hundredths(right),
    bottom: hundredths(baseline + DESCENT * size),
  };
}

/** An unknown symbol before this many letters is the bullet of an item. */
const MIN_ITEM_LETTERS = 4;

interface Draft {
  readonly key: number;
  readonly strip: Strip;
  readonly letters: Record<Direction, number>;
  /** From left to right, with blanks. */
  readonly visual: readonly number[];
}

function writeLine(writer: PageWriter, glyphs: Glyphs, draft: Draft, pageDirection: Direction): void {
  const { key, strip, letters, visual } = draft;
  if (visual.length === 0) return;
  const typical = typicalGlyph(glyphs, strip.glyphs);
  const pen = glyphs.pen[typical]!;
  // Code runs from the left on any page.
  const direction = directionOf(letters, pen.monospace && letters.rtl === 0 ? 'ltr' : pageDirection);
  const bidirectional = letters.rtl > 0 || pageDirection === 'rtl';
  const logical = bidirectional ? logicalOrder(glyphs, visual, direction) : visual;
  const opensWithSymbol = glyphs.has(logical[0]!, UNKNOWN) && logical[1] === BLANK;
  if (opensWithSymbol && letters.rtl + letters.ltr >= MIN_ITEM_LETTERS) glyphs.text[logical[0]!] = '•';

  const { words } = writer.tables;
  const firstWord = words.count;
  const start = writer.length;
  writeWords(writer, glyphs, logical);
  const garbled = isGarbledLine(glyphs, visual);
  if (words.count === firstWord && !garbled) return;
  if (bidirectional && words.count > firstWord) {
    const text = writer.textFrom(start).slice(0, -1);
    const faced = withFacedBrackets(text);
    if (faced !== text) {
      writer.length = start;
      writer.write(`${faced} `);
    }
  }

  let box = lineBox(strip.left, strip.right, glyphs.baseline[typical]!, pen.size);
  if (pen.angle !== 0) {
    box = mapBox(rotation(pen.angle), box);
    words.left.fill(inUnits(box.left), firstWord, words.count);
    words.right.fill(inUnits(box.right), firstWord, words.count);
  }
  const { size, bold, font, colour } = pen;
  const role = drawsWatermark(pen) ? 'watermark' : pen.angle === 0 ? 'text' : 'turned';
  const doubtful = garbled || isDoubtfulLine(glyphs, visual);
  writer.endLine({ box, direction, size, bold, font: font.name, colour, role, garbled, doubtful, key });
}

/** Writes the lines and words that the runs make, and notes each glyph's line. */
export function writeLines(
  writer: PageWriter,
  glyphs: Glyphs,
  runs: readonly Run[],
  rules: readonly Box[],
  strikes: Strikes,
): void {
  const strips = stripsOf(glyphs, withoutCovered(glyphs, runs), rules);
  for (const strip of strips) {
    if (!isCrowded(glyphs, strip.glyphs)) continue;
    removeOverprint(glyphs, strip.glyphs);
    composeAccents(glyphs, strip);
  }
  raiseDropCaps(glyphs, strips);
  markStruck(glyphs, strips, strikes);
  strips.forEach((strip, key) => {
    for (const glyph of strip.glyphs) glyphs.line[glyph] = key + 1;
  });
  for (const { start, end } of glyphs.kind.includes(MARK) ? runs : []) {
    for (let glyph = start; glyph < end; glyph++)
      if (glyphs.kind[glyph] === MARK && glyphs.text[glyph]) attachMark(glyphs, strips, glyph);
  }

  const all = { rtl: 0, ltr: 0 };
  const drafts = strips.map((strip, key): Draft => {
    const letters = countLetters(glyphs, strip.glyphs);
    all.rtl += letters.rtl;
    all.ltr += letters.ltr;
    return { key, strip, letters, visual: spaced(glyphs, strip.glyphs) };
  });
  const direction = directionOf(all, 'ltr');
  for (const draft of drafts) writeLine(writer, glyphs, draft, direction);
}
