import { median, shareOf } from '../../document/collections.ts';
import { ACCENTS, isLargeOperator, isRelation, latexOfSign } from '../../document/formulas/signs.ts';
import { type PageGlyphs, STYLE, UNITS } from '../../document/glyphs.ts';
import type { Line } from '../../document/page.ts';
import { opensInMonospace } from '../../document/page-buffer/line-view.ts';
import { NUMBERED, SHAFT, typefaceOf } from './font-codes.ts';
import { numberedFonts, unitsToAnEm } from './name-by-shape.ts';
import type { Piece } from './piece.ts';
import { withWords } from './words.ts';

/** What each of a page's shapes shows. */
interface Shape {
  readonly sign: string;
  readonly kind: Piece['kind'];
  readonly latex: string | null;
  readonly isMath: boolean;
  readonly isLost: boolean;
  readonly hasInk: boolean;
  /** How many units of its font make an em, where the file does not say; otherwise 0. */
  readonly units: number;
}

const OTHER_SIZE = 0.15;
/** Pieces of taller signs, and marks that are put on others. */
const PART = /^(?:[\u239b-\u23af⌠⌡⏐⊦]|\u0338)$/;

function kindOf(sign: string, latex: string | undefined, isMath: boolean): Piece['kind'] {
  if (sign === '') return 'unknown';
  if (PART.test(sign) || (ACCENTS.has(sign) && sign !== '_')) return 'sign';
  if (/^[•●$&#_\\]$/.test(sign)) return 'prose';
  if (latex === undefined) return isMath && !/[\p{L}\p{N}\p{P}]/u.test(sign) ? 'unknown' : 'prose';
  return /\p{L}/u.test(sign) ? 'letter' : /\p{Nd}/u.test(sign) ? 'digit' : 'sign';
}

function shapesOf(page: PageGlyphs): Shape[] {
  const { shapes, fonts, texts } = page;
  const numbered = numberedFonts(page);
  const typefaces = fonts.map(({ name }, font) => (numbered.has(font) ? NUMBERED : typefaceOf(name)));
  const units = new Map(
    [...numbered].map(([font, rows]) => [font, median(rows.map((row) => unitsToAnEm(page, row)).filter(Boolean))]),
  );
  // A font's signs are mostly of one size, and together they tell it more exactly.
  const unitsOf = (row: number): number => {
    const [own, usual] = [unitsToAnEm(page, row), units.get(shapes.font[row]!)!];
    return Math.abs(own - usual) > OTHER_SIZE * usual ? own : usual;
  };
  return texts.map((text, row) => {
    const typeface = typefaces[shapes.font[row]!]!;
    const hasInk = shapes.right[row]! > shapes.left[row]! && shapes.top[row]! > shapes.bottom[row]!;
    const named = typeface.signOf(shapes.code[row]!, text);
    // A minus sign stands clear of the baseline.
    const isShaft = typeface === NUMBERED && named === '−' && shapes.top[row]! * shapes.bottom[row]! <= 0;
    const sign = isShaft ? SHAFT : typeface.isMath && named === '\\' ? '∖' : named;
    const latex = latexOfSign(sign);
    const isNamedByShape = typeface === NUMBERED && sign !== '';
    // Word also sets plain text in its font for formulas, under the letters' own codes.
    const isMath =
      isNamedByShape ||
      (typeface.isMath && !(typeface.hasText && /^[ -~]$/.test(text) && sign === text && !/\d/.test(text)));
    const isLost = typeface === NUMBERED || (isMath && sign !== (text || String.fromCharCode(shapes.code[row]!)));
    return {
      sign,
      kind: kindOf(sign, latex, isMath),
      latex: latex ?? null,
      isMath,
      isLost,
      hasInk,
      units: typeface === NUMBERED ? unitsOf(row) : 0,
    };
  });
}

const BRACKET = /^[()[\]{}|∣‖∥⟨⟩⌊⌋⌈⌉/√]$/;
/** In ems: a taller bracket is centred on its line, and so is one that hangs from its origin, as TeX's do. */
const TALL = 1.15;
const HANGING = 0.2;
const STRETCHED = 1.15;
/** In ems: how far the second impression of a bold glyph lies from the first. */
const OVERPRINT = 0.08;

const isListing = (line: Line): boolean =>
  opensInMonospace(line) && shareOf(line.words, ({ monospace }) => monospace) > 0.5;

/** The level glyphs of some of a page's lines, and those of none, with each word of prose as one piece. */
export function readPieces(page: PageGlyphs, lines: readonly Line[], all: readonly Line[]): Piece[] {
  const { glyphs, runs, pens, shapes, texts } = page;
  const shown = shapesOf(page);
  const byKey = new Map(lines.filter((line) => !isListing(line)).map((line) => [line.key, line]));
  const worded = new Set(all.filter(({ text }) => text !== '').map(({ key }) => key));
  const pieces: Piece[] = [];
  for (let run = 0, glyph = 0; run < runs.count; glyph = runs.end[run++]!) {
    const [pen, line] = [runs.pen[run]!, worded.has(runs.line[run]) ? runs.line[run]! : -1];
    const style = pens.style[pen]!;
    if (pens.angle[pen] !== 0 || style & STYLE.invisible || (line >= 0 && !byKey.has(line))) continue;
    const isText = byKey.get(line)?.garbled || (style & STYLE.monospace) !== 0;
    const [height, em] = [pens.size[pen]! / UNITS.point, pens.em[pen]! / UNITS.point];
    const across = em / pens.scale[pen]!;
    const up = ((style & STYLE.flipped ? -1 : 1) * height) / pens.scale[pen]!;
    const baseline = runs.baseline[run]! / UNITS.point;
    for (; glyph < runs.end[run]!; glyph++) {
      const row = glyphs.shape[glyph]!;
      const { sign, kind: own, latex, isMath, isLost, hasInk, units } = shown[row]!;
      // What the reader gave no line is a second impression, or a sign that it could not name.
      if (!hasInk || (line < 0 && own === 'prose' && !/\p{So}/u.test(sign))) continue;
      const kind = line < 0 && own === 'prose' ? 'unknown' : own;
      const x = glyphs.x[glyph]! / UNITS.point;
      const [one, other] = [baseline - up * shapes.top[row]!, baseline - up * shapes.bottom[row]!];
      const [top, bottom] = [Math.min(one, other), Math.max(one, other)];
      const isMark = kind === 'sign' && !isRelation(sign) && (ACCENTS.has(sign) || PART.test(sign));
      const left = isMark ? x + across * shapes.left[row]! : x;
      const right = x + across * (isMark ? shapes.right : shapes.width)[row]!;
      const grows = kind === 'unknown' || (kind === 'sign' && BRACKET.test(sign));
      const size = units * across || (grows && height > STRETCHED * em ? em : height);
      const isTall = bottom - top > TALL * size || height > STRETCHED * em || baseline - top < HANGING * em;
      const isCentred = (grows && isTall) || (kind === 'sign' && isLargeOperator(sign));
      pieces.push({
        left,
        top,
        right,
        bottom,
        kind: isText && !isMath && !isLost && line >= 0 ? 'prose' : kind,
        sign,
        latex,
        baseline,
        size,
        axis: isCentred ? (top + bottom) / 2 : undefined,
        italic: (style & STYLE.italic) !== 0,
        isMath,
        isLost: isLost || line < 0,
        wordLength: 1,
        sources: [{ line, left, right, text: kind === 'unknown' ? '' : sign || texts[row]! }],
      });
    }
  }
  return withWords(withoutOverprint(pieces));
}

/** The reader gives a line to only one impression of a glyph. */
function withoutOverprint(pieces: readonly Piece[]): readonly Piece[] {
  const isLoose = (piece: Piece): boolean => piece.sources[0]!.line < 0;
  const loose = new Set(pieces.filter(isLoose).map(({ sign }) => sign));
  if (loose.size === 0) return pieces;
  const kept = new Map<string, Piece[]>();
  const repeated = new Set<Piece>();
  const candidates = pieces.filter(({ sign }) => loose.has(sign));
  for (const piece of [...candidates.filter((one) => !isLoose(one)), ...candidates.filter(isLoose)]) {
    const reach = OVERPRINT * piece.size;
    const keyAt = (step: number): string => `${piece.sign} ${Math.round(piece.left / 4) + step}`;
    const repeats = (other: Piece): boolean =>
      Math.abs(other.left - piece.left) < reach && Math.abs(other.top - piece.top) < reach;
    if (isLoose(piece) && [-1, 0, 1].some((step) => kept.get(keyAt(step))?.some(repeats))) repeated.add(piece);
    else if (!kept.get(keyAt(0))?.push(piece)) kept.set(keyAt(0), [piece]);
  }
  return pieces.filter((piece) => !repeated.has(piece));
}
