import type { Ink } from '../../document/glyphs.ts';
import { plainLetters, printable } from '../clean-text.ts';
import { floats, isTatweelShaped, textByShape } from './arabic.ts';
import { DIGIT, DOUBTFUL, type Glyphs, isInkless, MARK, PIECE, RTL, SPACE, UNKNOWN } from './glyph.ts';
import { legacyText } from './legacy-encodings.ts';
import { joinPieces } from './pieces.ts';
import type { Run } from './read-runs.ts';

const NO_CHARACTER = /[\p{Cc}\p{Co}\uFFFD]/gu;
/** Bitmap fonts call their glyphs a1, a2 and so on, which are also the names of the first dingbats. */
const NUMBERED_GLYPH = /^[\u2701-\u2712\u2719-\u2727☎☛☞]$/;
const ARABIC = /[\u0621-\u065F]/;

const tidy = (text: string): string => printable(plainLetters(text).replace(/\s/g, ' ').replaceAll('\u00AD', '-'));

/** In ems: the largest dot of a leader, and the range of its foot. */
const DOT = { side: 0.2, lowest: -0.05, highest: 0.25 };

/** In ems: a dash is a thin bar well above the line. A stroke that joins Arabic letters has no room before it. */
const DASH = { thickness: 0.12, lowest: 0.18, highest: 0.32, bearing: 0.01 };

const isDashShaped = ({ left, right, top, bottom }: Ink): boolean =>
  top - bottom < DASH.thickness &&
  right - left > DOT.side &&
  bottom > DASH.lowest &&
  bottom < DASH.highest &&
  left > DASH.bearing;

/** A blank, a dash or the dot of a leader. An unmapped code can be a tab or a line feed, so the code itself says nothing. */
function fillerShaped(ink: Ink): string | null {
  if (isInkless(ink)) return ' ';
  if (isDashShaped(ink)) return '-';
  const { left, right, top, bottom } = ink;
  const isSmall = top - bottom < DOT.side && right - left < DOT.side;
  return isSmall && bottom > DOT.lowest && bottom < DOT.highest ? '.' : null;
}

function identifyUnnamed(glyphs: Glyphs, glyph: number, { pen }: Run): void {
  const ink = glyphs.inkOf(glyph);
  const text = legacyText(glyphs.text[glyph]!, pen.font) ?? fillerShaped(ink);
  glyphs.relabel(glyph, text ?? '');
  if (text === null && floats(ink)) glyphs.kind[glyph] = MARK;
  else glyphs.set(glyph, UNKNOWN, text === null);
}

function identifyByShape(glyphs: Glyphs, glyph: number): void {
  const ink = glyphs.inkOf(glyph);
  const named = glyphs.text[glyph]!;
  const text = ARABIC.test(named) ? textByShape(named, glyphs.kind[glyph]!, ink) : named;
  glyphs.set(glyph, UNKNOWN, text === null);
  if (text !== named) glyphs.relabel(glyph, text ?? '');
  if (text === '') glyphs.kind[glyph] = MARK;
}

/** False where the font gives no character for the glyph. */
function identifyNamed(glyphs: Glyphs, glyph: number, { pen }: Run): boolean {
  const text = glyphs.text[glyph]!;
  const named = text.replace(NO_CHARACTER, '');
  if (named === '' || (pen.font.symbols === 'dingbats' && text <= '\u00FF')) return false;
  const letters = pen.font.name === '' && NUMBERED_GLYPH.test(named) ? '' : tidy(named);
  glyphs.relabel(glyph, letters.trim() || letters.slice(0, 1));
  if ((glyphs.kind[glyph] === RTL || glyphs.kind[glyph] === MARK) && !pen.invisible) identifyByShape(glyphs, glyph);
  return true;
}

function identify(glyphs: Glyphs, glyph: number, run: Run): void {
  const { pen } = run;
  const shape = glyphs.shape[glyph]!;
  const isOrdinary = pen.fontScale === 1 && !pen.flipped && !pen.invisible;
  if (shape.identity && (isOrdinary || shape.isLearnt)) {
    glyphs.text[glyph] = shape.identity.text;
    glyphs.kind[glyph] = shape.identity.kind;
    glyphs.flags[glyph] = shape.identity.flags;
  } else if (!identifyNamed(glyphs, glyph, run)) {
    identifyUnnamed(glyphs, glyph, run);
    return;
  } else if (isOrdinary) {
    shape.identity = { text: glyphs.text[glyph]!, kind: glyphs.kind[glyph]!, flags: glyphs.flags[glyph]! };
  }
  if (glyphs.kind[glyph] !== MARK || pen.invisible) return;
  const ink = glyphs.inkOf(glyph);
  const origin = glyphs.left[glyph]!;
  glyphs.left[glyph] = origin + ink.left * pen.em;
  glyphs.right[glyph] = origin + ink.right * pen.em;
}

const basesOf = (text: string): string[] => text.match(/[^\p{M}\s\u0640]/gu) ?? [];

/**
 * Puts an /ActualText in place of the glyphs that it spans, unless they say as much themselves. InDesign's leaves
 * out letters of a ligature, lists the letters of a cluster in no fixed order, and swaps a letter with the
 * stroke that stretches it.
 */
function applyActualText(glyphs: Glyphs, actual: string, span: readonly number[]): void {
  const { text, kind, left, right, baseline } = glyphs;
  const strokes = span.filter((glyph) => kind[glyph] === RTL && isTatweelShaped(glyphs.inkOf(glyph)));
  if (strokes.length === span.length || span.some((glyph) => glyphs.has(glyph, PIECE))) return;
  const [first, ...others] = span.filter((glyph) => kind[glyph] !== MARK && kind[glyph] !== SPACE);
  const nameless = span.find((glyph) => kind[glyph] === MARK && text[glyph] === '');
  const mark = nameless && actual.match(/\p{M}/gu)?.find((named) => span.every((glyph) => text[glyph] !== named));
  if (nameless && mark) text[nameless] = mark;
  if (!first) return;
  const isOnLine = (glyph: number): boolean => Math.abs(baseline[glyph]! - baseline[first]!) <= glyphs.pen[first]!.size;
  if (!span.some((glyph) => glyphs.has(glyph, UNKNOWN))) {
    const drawn = span.reduce((all, glyph) => all + text[glyph], '');
    if (drawn === actual) for (const glyph of span) glyphs.set(glyph, DOUBTFUL, false);
    const isLearntNumber = span.every((glyph) => glyphs.shape[glyph]!.isLearnt && kind[glyph] === DIGIT);
    if (drawn === actual || isLearntNumber || !others.every(isOnLine)) return;
    if (new Set(basesOf(actual).filter((letter) => !drawn.includes(letter))).size <= strokes.length) return;
  }
  for (const glyph of span) {
    if (kind[glyph] !== MARK && isOnLine(glyph)) {
      left[first] = Math.min(left[first]!, left[glyph]!);
      right[first] = Math.max(right[first]!, right[glyph]!);
    }
    glyphs.set(glyph, UNKNOWN | DOUBTFUL, false);
    glyphs.relabel(glyph, glyph === first ? actual : '');
  }
}

/** Settles which characters each glyph stands for. */
export function identifyGlyphs(glyphs: Glyphs, runs: readonly Run[]): void {
  const spans = new Map<{ readonly text: string }, number[]>();
  const pieces: number[] = [];
  for (const run of runs) {
    const { start, end } = run;
    for (let glyph = start; glyph < end; glyph++) {
      if (glyphs.shape[glyph]!.isPlain) continue;
      identify(glyphs, glyph, run);
      if (glyphs.has(glyph, PIECE)) pieces.push(glyph);
    }
    const { actualText } = run.drawn.setting.marking;
    if (!actualText) continue;
    const span = spans.get(actualText) ?? [];
    for (let glyph = start; glyph < end; glyph++) span.push(glyph);
    spans.set(actualText, span);
  }
  joinPieces(glyphs, pieces);
  for (const [{ text }, span] of spans) applyActualText(glyphs, tidy(text).replace(NO_CHARACTER, '').trim(), span);
}
