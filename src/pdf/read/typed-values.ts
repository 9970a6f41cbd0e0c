import { type Box, centreY, heightOf, widthOf } from '../../document/box.ts';
import type { PageWriter } from '../../document/page-buffer/page-writer.ts';
import { cleanText } from '../clean-text.ts';
import type { DrawnAnnotation, TypedValue } from '../drawing.ts';
import { lineBox } from './build-lines.ts';
import { type Glyphs, kindOf, LTR, RTL } from './glyph.ts';
import { glyphsOf, type Run, withoutGlyphs } from './read-runs.ts';

/** In points: the size of text that is left to fit its field, and the least that any is given. */
const SIZE = { usual: 10, least: 4 };
/** In ems: the mean advance of a letter, the step from line to line, and the drop from a line's middle to its baseline. */
const ADVANCE = 0.5;
const LEADING = 1.2;
const DROP = 0.3;
const SHARE_BEFORE = { left: 0, centre: 0.5, right: 1 };
const BLANK_TO_FILL = /^[_.…]$/;

function wrapped(words: readonly string[], room: number): string[][] {
  const rows: string[][] = [];
  let length = Infinity;
  for (const word of words) {
    length += word.length + 1;
    if (length > room || rows.length === 0) {
      rows.push([]);
      length = word.length;
    }
    rows.at(-1)?.push(word);
  }
  return rows;
}

function writeValue(writer: PageWriter, box: Box, { text, size: stated, wraps, alignment }: TypedValue): void {
  const size = Math.max(SIZE.least, Math.min(stated ?? SIZE.usual, heightOf(box)));
  const rows = (wraps ? text.split(/[\r\n]+/) : [text]).flatMap((paragraph) =>
    wrapped(cleanText(paragraph).split(' ').filter(Boolean), wraps ? widthOf(box) / (ADVANCE * size) : Infinity),
  );
  const isRtl = [...text].map(kindOf).find((kind) => kind === RTL || kind === LTR) === RTL;
  const step = Math.min(LEADING * size, heightOf(box) / rows.length);
  rows.forEach((words, index) => {
    const letters = words.join(' ').length;
    const advance = Math.min(ADVANCE * size, widthOf(box) / letters);
    const left = box.left + SHARE_BEFORE[alignment] * (widthOf(box) - letters * advance);
    let before = 0;
    for (const word of words) {
      const start = left + advance * (isRtl ? letters - before - word.length : before);
      writer.write(word);
      writer.endWord(start, start + advance * word.length, size, 0);
      before += word.length + 1;
    }
    const middle = wraps ? box.top + (index + 0.5) * step : centreY(box);
    const place = lineBox(left, left + letters * advance, middle + DROP * size, size);
    const direction = isRtl ? 'rtl' : 'ltr';
    writer.endLine({ box: place, direction, size, bold: false, font: '', colour: 0, role: 'text', garbled: false });
  });
}

/** Writes the values that have no glyphs of their own as lines, about where a viewer would set them. */
export function writeTypedValues(writer: PageWriter, annotations: readonly DrawnAnnotation[]): void {
  for (const { box, value } of annotations) if (value) writeValue(writer, box, value);
}

/** Without the dots or underscores of each blank that has been filled in. */
export function withoutFilledBlanks(glyphs: Glyphs, runs: Run[], filled: readonly Box[]): Run[] {
  if (filled.length === 0) return runs;
  const { shape, baseline, pen } = glyphs;
  const isInBlank = (glyph: number): boolean =>
    BLANK_TO_FILL.test(shape[glyph]!.text) && (shape[glyph] === shape[glyph - 1] || shape[glyph] === shape[glyph + 1]);
  const isFilled = (glyph: number): boolean => {
    const y = baseline[glyph]! - DROP * pen[glyph]!.size;
    const [left, right] = [glyphs.left[glyph]! - pen[glyph]!.size, glyphs.right[glyph]! + pen[glyph]!.size];
    return filled.some((box) => box.left < right && left < box.right && box.top < y && y < box.bottom);
  };
  const printed = glyphsOf(runs.filter(({ drawn }) => !drawn.setting.annotated));
  return withoutGlyphs(runs, new Set(printed.filter((glyph) => isInBlank(glyph) && isFilled(glyph))));
}
