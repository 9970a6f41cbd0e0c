import type { Ink } from '../pdfium/internals.ts';
import { floats, isLamAlefShaped, isTatweelShaped, textByShape } from './arabic.ts';
import { plainLetters, printable } from './clean-text.ts';
import { type Glyph, inkOf, isInkless, relabel } from './glyph.ts';
import { legacyText, ligatureByWidth } from './legacy-encodings.ts';
import type { Run } from './read-runs.ts';

const NO_CHARACTER = /[\p{Cc}\p{Co}\uFFFD]/gu;
/** Bitmap fonts call their glyphs a1, a2 and so on, which are also the names of the first dingbats. */
const NUMBERED_GLYPH = /^[\u2701-\u2712\u2719-\u2727☎☛☞]$/;
const ARABIC = /[\u0621-\u065F]/;
const LOWER_CASE = /^[a-zà-ÿ]$/;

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

function identifyUnnamed(glyph: Glyph, ink: Ink, before: Glyph | undefined, after: Glyph | undefined): void {
  const inWord = LOWER_CASE.test(after?.text ?? '') && (!before || before.kind === 'L' || before.kind === ' ');
  const text = legacyText(glyph) ?? fillerShaped(ink) ?? (inWord ? ligatureByWidth(glyph) : null);
  relabel(glyph, text ?? '');
  if (text === null && floats(ink)) glyph.kind = 'M';
  else glyph.unknown = text === null;
}

function identifyByShape(glyph: Glyph): void {
  const ink = inkOf(glyph);
  const text = ARABIC.test(glyph.text) ? textByShape(glyph, ink) : glyph.text;
  glyph.unknown = text === null;
  if (text !== glyph.text) relabel(glyph, text ?? '');
  if (text === '') glyph.kind = 'M';
  if (text === 'ل' && isLamAlefShaped(ink)) glyph.beforeLetter = 'لا';
}

/** False where the font gives no character for the glyph. */
function identifyNamed(glyph: Glyph): boolean {
  const { text, pen } = glyph;
  const named = text.replace(NO_CHARACTER, '');
  if (named === '' || (pen.font.symbols === 'dingbats' && text <= '\u00FF')) return false;
  const letters = pen.font.name === '' && NUMBERED_GLYPH.test(named) ? '' : tidy(named);
  relabel(glyph, letters.trim() || letters.slice(0, 1));
  if ((glyph.kind === 'R' || glyph.kind === 'M') && !pen.invisible) identifyByShape(glyph);
  return true;
}

function identify(glyph: Glyph, index: number, glyphs: readonly Glyph[]): void {
  const { shape, pen } = glyph;
  const isOrdinary = pen.fontScale === 1 && !pen.flipped && !pen.invisible;
  if (isOrdinary && shape.identity) {
    glyph.text = shape.identity.text;
    glyph.kind = shape.identity.kind;
    glyph.unknown = shape.identity.unknown;
    glyph.beforeLetter = shape.identity.beforeLetter;
  } else if (!identifyNamed(glyph)) {
    identifyUnnamed(glyph, inkOf(glyph), glyphs[index - 1], glyphs[index + 1]);
    return;
  } else if (isOrdinary) {
    shape.identity = { text: glyph.text, kind: glyph.kind, unknown: glyph.unknown, beforeLetter: glyph.beforeLetter };
  }
  if (glyph.kind !== 'M' || pen.invisible) return;
  const ink = inkOf(glyph);
  glyph.right = glyph.left + ink.right * pen.em;
  glyph.left += ink.left * pen.em;
}

const basesOf = (text: string): string[] => text.match(/[^\p{M}\s\u0640]/gu) ?? [];

/**
 * Puts an /ActualText in place of the glyphs that it spans, unless they say as much themselves. InDesign's leaves
 * out letters of a ligature, lists the letters of a cluster in no fixed order, and swaps a letter with the
 * stroke that stretches it.
 */
function applyActualText(actual: string, glyphs: readonly Glyph[]): void {
  const strokes = glyphs.filter((glyph) => glyph.kind === 'R' && isTatweelShaped(inkOf(glyph)));
  if (strokes.length === glyphs.length) return;
  const [first, ...others] = glyphs.filter((glyph) => glyph.kind !== 'M' && glyph.kind !== ' ');
  const nameless = glyphs.find((glyph) => glyph.kind === 'M' && glyph.text === '');
  const mark = actual.match(/\p{M}/gu)?.find((candidate) => glyphs.every((glyph) => glyph.text !== candidate));
  if (nameless && mark) nameless.text = mark;
  if (!first) return;
  const drawn = glyphs.map((glyph) => glyph.text).join('');
  if (!glyphs.some((glyph) => glyph.unknown)) {
    if (new Set(basesOf(actual).filter((letter) => !drawn.includes(letter))).size <= strokes.length) return;
    if (others.some((glyph) => Math.abs(glyph.baseline - first.baseline) > first.pen.size)) return;
  }
  for (const glyph of glyphs) {
    if (glyph.kind !== 'M' && Math.abs(glyph.baseline - first.baseline) <= first.pen.size) {
      first.left = Math.min(first.left, glyph.left);
      first.right = Math.max(first.right, glyph.right);
    }
    glyph.unknown = false;
    glyph.beforeLetter = null;
    relabel(glyph, glyph === first ? actual : '');
  }
}

/** Settles which characters each glyph stands for. */
export function identifyGlyphs(runs: readonly Run[]): void {
  const spans = new Map<{ readonly text: string }, Glyph[]>();
  for (const { glyphs, marking } of runs) {
    for (let index = 0; index < glyphs.length; index++) {
      const glyph = glyphs[index] as Glyph;
      if (!glyph.shape.isPlain) identify(glyph, index, glyphs);
    }
    if (!marking.actualText) continue;
    const span = spans.get(marking.actualText) ?? [];
    for (const glyph of glyphs) span.push(glyph);
    spans.set(marking.actualText, span);
  }
  for (const [{ text }, glyphs] of spans) applyActualText(tidy(text).replace(NO_CHARACTER, '').trim(), glyphs);
}
