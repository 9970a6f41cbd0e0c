import { type Box, union } from '../../document/box.ts';
import { groupBy, runsOf } from '../../document/collections.ts';
import type { Ink } from '../../document/glyphs.ts';
import { ELIDED } from './arabic.ts';
import { isVerseNamed } from './fonts.ts';
import { BLANK, DOUBTFUL, type Glyphs, isInkless, MARK, RTL, SPACE, UNKNOWN } from './glyph.ts';
import { glyphsOf, type Run } from './read-runs.ts';

/** It has the headings of surahs, and the ornate brackets around a verse. */
const HEADING_FONT = /BSML$/;
/** In ems: a glyph that is a word is wider and taller than this, and a bracket is narrower. */
const WORD = { width: 1.2, height: 0.5 };
const BRACKET_WIDTH = 0.75;
/** Any other font is known by so many different words, this long for their height and this share of its glyphs. */
const WORDS = { count: 5, aspect: 1.3, share: 0.3 };

/** Whether a font has a glyph for each word of the Quran, whatever letters it names them as. */
export function isVerseFont(name: string, shapes: readonly { readonly width: number; readonly ink: Ink }[]): boolean {
  if (name === '' || isVerseNamed(name)) return name !== '';
  const inked = shapes.filter(({ ink }) => !isInkless(ink));
  const words = inked.filter(
    ({ ink: { left, right, top, bottom } }) =>
      top - bottom > WORD.height && right - left > Math.max(WORD.width, WORDS.aspect * (top - bottom)),
  );
  return words.length >= WORDS.count && words.length > WORDS.share * inked.length;
}

/** Scripture is never guessed, and no OCR reads its calligraphy with certainty, so its glyphs become a gap that shows. */
export function elideVerses(glyphs: Glyphs, runs: readonly Run[]): boolean {
  const mayBeVerse = ({ pen, start }: Run): boolean => glyphs.shape[start]!.width > WORD.width || pen.font.isScripture;
  let found = false;
  for (const font of new Set(runs.filter(mayBeVerse).map(({ pen }) => pen.font))) {
    const own = glyphsOf(runs.filter(({ pen }) => pen.font === font && !pen.invisible));
    if (!font.isScripture && !isVerseFont(font.name, [...new Set(own.map((glyph) => glyphs.shape[glyph]!))])) continue;
    found = true;
    for (const glyph of own) {
      const { ink, width, code } = glyphs.shape[glyph]!;
      const isBracket = HEADING_FONT.test(font.name) && width < BRACKET_WIDTH;
      const isMark = font.drawn.advanceOf(code) === 0 || (font.learnt !== undefined && glyphs.kind[glyph] === MARK);
      glyphs.set(glyph, UNKNOWN | DOUBTFUL, false);
      glyphs.kind[glyph] = isMark ? MARK : isInkless(ink) || isBracket ? SPACE : RTL;
      glyphs.text[glyph] = isMark ? '' : glyphs.kind[glyph] === SPACE ? ' ' : ELIDED;
    }
  }
  return found;
}

/** In ems: room for the pause marks, which are glyphs of their own. */
const MARGIN = 0.1;

/** The box of each stretch of a verse, on each level line. */
export function verseBoxes(glyphs: Glyphs): Box[] {
  const { text, kind, line, left, baseline, pen } = glyphs;
  const all = Array.from({ length: glyphs.count }, (_, glyph) => glyph);
  const inLines = all.filter((glyph) => glyph !== BLANK && line[glyph]! > 0 && pen[glyph]!.angle === 0);
  const boxOf = (glyph: number): Box => {
    const [ink, { em, size }] = [glyphs.inkOf(glyph), pen[glyph]!];
    return {
      left: left[glyph]! + (ink.left - MARGIN) * em,
      right: left[glyph]! + (ink.right + MARGIN) * em,
      top: baseline[glyph]! - (ink.top + MARGIN) * size,
      bottom: baseline[glyph]! - (ink.bottom - MARGIN) * size,
    };
  };
  const isVerse = (glyph: number): boolean => text[glyph]!.startsWith(ELIDED);
  return [...groupBy(inLines, (glyph) => line[glyph]).values()].flatMap((own) => {
    const fromRight = own
      .filter((glyph) => kind[glyph] !== SPACE && kind[glyph] !== MARK)
      .sort((a, b) => left[b]! - left[a]!);
    return runsOf(fromRight, (a, b) => isVerse(a) !== isVerse(b))
      .filter((run) => isVerse(run[0]!))
      .map((run) => run.map(boxOf).reduce(union));
  });
}
