import { runsOf } from '../../document/collections.ts';
import { STYLE } from '../../document/glyphs.ts';
import { type PageWriter, styleOf } from '../../document/page-buffer/page-writer.ts';
import { inScriptForms, markedIndex, type Script } from '../../document/scripted.ts';
import { ELIDED, tidyArabicWord } from './arabic.ts';
import { BLANK, type Glyphs, OTHER, type Pen, SPACE, STRUCK } from './glyph.ts';

const NUMBER = /^[\d+−-]+$/;
/** In ems of the word: the size of an index, and how far off the baseline it stands. */
const MAX_SCRIPT_SCALE = 0.85;
const SCRIPT_RISE = { raised: 0.2, lowered: -0.08 };
/** Characters that neither compose nor need tidying: Latin-1, Arabic letters, digits and signs, quotes and dashes. */
const SETTLED_RANGES = [
  [0x21, 0xff],
  [0x60c, 0x60c],
  [0x61b, 0x63f],
  [0x641, 0x64a],
  [0x660, 0x66c],
  [0x2010, 0x2027],
];
const SETTLED = new Uint8Array(0x10000);
for (const [first, last] of SETTLED_RANGES) SETTLED.fill(1, first, last! + 1);
const ALEF = 0x627;

/** A glyph in the pen of most of the letters and digits. */
export function typicalGlyph({ pen, kind }: Glyphs, line: readonly number[]): number {
  const end = line.length;
  let best = line[0]!;
  let same = 1;
  while (same < end && pen[line[same]!] === pen[best]) same++;
  if (same === end) return best;
  const weights = new Map<Pen, number>();
  let most = 0;
  for (let index = 0; index < end; ) {
    const own = pen[line[index]!]!;
    // Between equals, the larger is the text and the smaller its index.
    let weight = weights.get(own) ?? own.size / 1e4;
    for (; index < end && pen[line[index]!] === own; index++) {
      const glyph = line[index]!;
      weight += kind[glyph] === SPACE ? 0 : kind[glyph] === OTHER ? 0.01 : 1;
      if (weight <= most) continue;
      best = glyph;
      most = weight;
    }
    weights.set(own, weight);
  }
  return best;
}

/** A letter or two below the line, as in uₙ, misleads no one when it runs on. A sum there does. */
const SUM = /.[+−-]./;

/** The text of a word in several pens. What is raised or lowered stays so: 10³ is not 103, nor 2ⁿ⁺¹ 2n+1. */
function scriptedText({ pen, baseline, text }: Glyphs, word: readonly number[]): string {
  const base = word.reduce((largest, glyph) => (pen[glyph]!.size > pen[largest]!.size ? glyph : largest));
  const { size } = pen[base]!;
  const scriptOf = (glyph: number): Script | null => {
    if (pen[glyph]!.size > MAX_SCRIPT_SCALE * size) return null;
    const rise = (baseline[base]! - baseline[glyph]!) / size;
    return rise > SCRIPT_RISE.raised ? 'super' : rise < SCRIPT_RISE.lowered ? 'sub' : null;
  };
  const parts = runsOf(word, (a, b) => scriptOf(a) !== scriptOf(b)).map((run) => ({
    text: run.reduce((all, glyph) => all + text[glyph], ''),
    script: scriptOf(run[0]!),
  }));
  return parts.reduce((before, { text, script }, index) => {
    if (!script) return before + text;
    if (NUMBER.test(text)) return before + inScriptForms(text, script);
    if (script === 'sub' && !SUM.test(text)) return before + text;
    return before + (markedIndex(text, script, before, parts[index + 1]?.text ?? '') ?? text);
  }, '');
}

/** Writes the word that starts at a place in a line, and gives the place where it ends. */
function writeWord(writer: PageWriter, glyphs: Glyphs, line: readonly number[], start: number): number {
  const { text: texts, left: lefts, right: rights, pen: pens, flags } = glyphs;
  const units = writer.room(line.length);
  let at = writer.length;
  let pen = pens[line[start]!]!;
  let left = Infinity;
  let right = -Infinity;
  let allFlags = 0;
  let inOnePen = true;
  let inOneSize = true;
  let isSettled = true;
  let end = start;
  for (let last = 0; end < line.length; end++) {
    const glyph = line[end]!;
    if (glyph === BLANK) {
      if (isSettled || texts[line[end - 1]!] !== ELIDED || texts[line[end + 1] ?? BLANK] !== ELIDED) break;
      continue;
    }
    const text = texts[glyph]!;
    for (let index = 0; isSettled && index < text.length; index++) {
      const unit = text.charCodeAt(index);
      isSettled = SETTLED[unit] === 1 && (unit !== ALEF || last !== ALEF) && at < units.length;
      units[at++] = unit;
      last = unit;
    }
    if (lefts[glyph]! < left) left = lefts[glyph]!;
    if (rights[glyph]! > right) right = rights[glyph]!;
    allFlags |= flags[glyph]!;
    if (pens[glyph] === pen) continue;
    inOnePen = false;
    inOneSize &&= pens[glyph]!.size === pen.size;
  }
  const word = inOnePen && isSettled ? line : line.slice(start, end).filter((glyph) => glyph !== BLANK);
  if (!inOnePen) pen = pens[typicalGlyph(glyphs, word)]!;
  const style = styleOf(pen) | (allFlags & STRUCK ? STYLE.struck : 0);
  if (isSettled && inOneSize) {
    if (at === writer.length) return end;
    writer.length = at;
    writer.endWord(left, right, pen.size, style);
    return end;
  }
  const text = inOneSize ? word.reduce((all, glyph) => all + texts[glyph], '') : scriptedText(glyphs, word);
  // An /ActualText or a ligature can hold several words.
  for (const part of (isSettled ? text : tidyArabicWord(text).normalize('NFC')).split(' ')) {
    writer.write(part);
    if (part) writer.endWord(left, right, pen.size, style);
  }
  return end;
}

/** Writes the words of glyphs that are in logical order, with one blank between them. */
export function writeWords(writer: PageWriter, glyphs: Glyphs, line: readonly number[]): void {
  for (let start = 0; start < line.length; start++)
    if (line[start] !== BLANK) start = writeWord(writer, glyphs, line, start);
}
