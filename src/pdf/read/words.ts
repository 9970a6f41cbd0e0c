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

function needsTidying({ units, length }: PageWriter, start: number): boolean {
  for (let index = start; index < length; index++) {
    const unit = units[index]!;
    if (SETTLED[unit] === 0 || (unit === ALEF && units[index - 1] === ALEF)) return true;
  }
  return false;
}

/** A glyph in the pen of most of the letters and digits. */
export function typicalGlyph({ pen, kind }: Glyphs, line: readonly number[], start = 0, end = line.length): number {
  let best = line[start]!;
  let same = start + 1;
  while (same < end && pen[line[same]!] === pen[best]) same++;
  if (same === end) return best;
  const weights = new Map<Pen, number>();
  let most = 0;
  for (let index = start; index < end; ) {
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

function writeWord(writer: PageWriter, glyphs: Glyphs, line: readonly number[], start: number, end: number): void {
  const from = writer.length;
  let pen = glyphs.pen[line[start]!]!;
  let left = Infinity;
  let right = -Infinity;
  let inOnePen = true;
  let inOneSize = true;
  let struck = 0;
  for (let index = start; index < end; index++) {
    const glyph = line[index]!;
    writer.write(glyphs.text[glyph]!);
    if (glyph === BLANK) continue;
    if (glyphs.left[glyph]! < left) left = glyphs.left[glyph]!;
    if (glyphs.right[glyph]! > right) right = glyphs.right[glyph]!;
    if (glyphs.flags[glyph]! & STRUCK) struck = STYLE.struck;
    if (glyphs.pen[glyph] === pen) continue;
    inOnePen = false;
    inOneSize &&= glyphs.pen[glyph]!.size === pen.size;
  }
  if (inOneSize && inOnePen && !needsTidying(writer, from)) {
    if (writer.length > from) writer.endWord(left, right, pen.size, styleOf(pen) | struck);
    return;
  }
  const word = line.slice(start, end).filter((glyph) => glyph !== BLANK);
  pen = glyphs.pen[typicalGlyph(glyphs, word)]!;
  const text = inOneSize ? word.reduce((all, glyph) => all + glyphs.text[glyph], '') : scriptedText(glyphs, word);
  writer.length = from;
  // An /ActualText or a ligature can hold several words.
  for (const part of tidyArabicWord(text).normalize('NFC').split(' ')) {
    writer.write(part);
    if (part) writer.endWord(left, right, pen.size, styleOf(pen) | struck);
  }
}

/** Writes the words of glyphs that are in logical order, with blanks. */
export function writeWords(writer: PageWriter, glyphs: Glyphs, line: readonly number[]): void {
  const { text } = glyphs;
  let start = 0;
  for (let end = 1; end <= line.length; end++) {
    if (end < line.length) {
      if (line[end] !== BLANK) continue;
      if (text[line[end - 1]!] === ELIDED && text[line[end + 1] ?? BLANK] === ELIDED) continue;
    }
    if (end > start) writeWord(writer, glyphs, line, start, end);
    start = end + 1;
  }
}
