import { hundredths } from '../../document/box.ts';
import { runsOf } from '../../document/collections.ts';
import type { Word } from '../../document/page.ts';
import { inScriptForms, markedIndex, type Script } from '../../document/scripted.ts';
import { ELIDED, tidyArabicWord } from './arabic.ts';
import type { Glyph, Pen } from './glyph.ts';

const NUMBER = /^[\d+−-]+$/;
/** In ems of the word: the size of an index, and how far off the baseline it stands. */
const MAX_SCRIPT_SCALE = 0.85;
const SCRIPT_RISE = { raised: 0.2, lowered: -0.08 };
const NEEDS_NO_TIDYING = /^[!-ÿ]*$/;

/** A glyph in the pen of most of the letters and digits. */
export function typicalGlyph(glyphs: readonly Glyph[], start = 0, end = glyphs.length): Glyph {
  let best = glyphs[start] as Glyph;
  let same = start + 1;
  while (same < end && glyphs[same]?.pen === best.pen) same++;
  if (same === end) return best;
  const weights = new Map<Pen, number>();
  let most = 0;
  for (const glyph of glyphs.slice(start, end)) {
    const share = glyph.kind === ' ' ? 0 : glyph.kind === 'N' ? 0.01 : 1;
    // Between equals, the larger is the text and the smaller its index.
    const weight = (weights.get(glyph.pen) ?? glyph.pen.size / 1e4) + share;
    weights.set(glyph.pen, weight);
    if (weight > most) [best, most] = [glyph, weight];
  }
  return best;
}

/** A letter or two below the line, as in uₙ, misleads no one when it runs on. A sum there does. */
const SUM = /.[+−-]./;

/** The text of a word in several pens. What is raised or lowered stays so: 10³ is not 103, nor 2ⁿ⁺¹ 2n+1. */
function scriptedText(glyphs: readonly Glyph[]): string {
  const base = glyphs.reduce((largest, glyph) => (glyph.pen.size > largest.pen.size ? glyph : largest));
  const scriptOf = ({ pen, baseline }: Glyph): Script | null => {
    if (pen.size > MAX_SCRIPT_SCALE * base.pen.size) return null;
    const rise = (base.baseline - baseline) / base.pen.size;
    return rise > SCRIPT_RISE.raised ? 'super' : rise < SCRIPT_RISE.lowered ? 'sub' : null;
  };
  const parts = runsOf(glyphs, (a, b) => scriptOf(a) !== scriptOf(b)).map((run) => ({
    text: run.map((glyph) => glyph.text).join(''),
    script: scriptOf(run[0] as Glyph),
  }));
  return parts.reduce((before, { text, script }, index) => {
    if (!script) return before + text;
    if (NUMBER.test(text)) return before + inScriptForms(text, script);
    if (script === 'sub' && !SUM.test(text)) return before + text;
    return before + (markedIndex(text, script, before, parts[index + 1]?.text ?? '') ?? text);
  }, '');
}

function addWord(words: Word[], glyphs: readonly Glyph[], start: number, end: number): void {
  const { pen } = typicalGlyph(glyphs, start, end);
  let text = '';
  let left = Infinity;
  let right = -Infinity;
  let mixed = false;
  for (let index = start; index < end; index++) {
    const glyph = glyphs[index] as Glyph;
    text += glyph.text;
    left = Math.min(left, glyph.left);
    right = Math.max(right, glyph.right);
    mixed ||= glyph.pen.size !== pen.size;
  }
  if (mixed) text = scriptedText(glyphs.slice(start, end));
  const { size, bold, italic, monospace } = pen;
  // An /ActualText or a ligature can hold several words.
  for (const part of NEEDS_NO_TIDYING.test(text) ? [text] : tidyArabicWord(text).normalize('NFC').split(' ')) {
    if (part)
      words.push({
        text: part,
        left: hundredths(left),
        right: hundredths(right),
        size,
        bold,
        italic,
        monospace,
      });
  }
}

/** The words of glyphs that are in logical order, with spaces. */
export function wordsOf(glyphs: readonly Glyph[]): Word[] {
  const words: Word[] = [];
  let start = 0;
  for (let end = 0; end <= glyphs.length; end++) {
    if (end < glyphs.length && glyphs[end]?.kind !== ' ') continue;
    if (glyphs[end - 1]?.text === ELIDED && glyphs[end + 1]?.text === ELIDED) continue;
    if (end > start) addWord(words, glyphs, start, end);
    start = end + 1;
  }
  return words;
}
