import { type Box, centreY, union } from '../../document/box.ts';
import { flatMap } from '../../document/collections.ts';

/** A glyph, as the line that it was read into has it. */
export interface Source {
  /** The line's key, or -1. */
  readonly line: number;
  readonly left: number;
  readonly right: number;
  readonly text: string;
}

/**
 * A glyph, a word of prose, or a part of a formula that is built already. Its box is as wide as its advance and as tall
 * as its ink.
 */
export interface Piece extends Box {
  /** A `built` piece has two dimensions. Nothing names an `unknown` glyph. */
  readonly kind: 'letter' | 'digit' | 'sign' | 'function' | 'prose' | 'built' | 'unknown';
  /** The characters that it shows; empty once it is built. */
  readonly sign: string;
  /** Null where any of its ink is not accounted for. */
  readonly latex: string | null;
  readonly baseline: number;
  readonly size: number;
  /** Set where it has no baseline of its own, as a fraction or a tall bracket: the height that it is centred on. */
  readonly axis?: number | undefined;
  readonly italic: boolean;
  /** From a font that only formulas use. */
  readonly isMath: boolean;
  /** Its line does not have it, or has another character for it. */
  readonly isLost: boolean;
  /** For a letter, how many stand together with it. */
  readonly wordLength: number;
  readonly sources: readonly Source[];
}

/** In ems above the baseline: where minus signs and fraction bars lie. */
const AXIS = 0.27;
/** In ems: the least height that a piece is taken to have, so that a dash overlaps its neighbours. */
const BODY = 0.5;

export const axisOf = (piece: Piece): number => piece.axis ?? piece.baseline - AXIS * piece.size;

export const boxOf = (boxes: readonly Box[]): Box => {
  const { left, top, right, bottom } = boxes.reduce(union);
  return { left, top, right, bottom };
};

export const bodyOf = (piece: Piece): Box =>
  piece.axis !== undefined
    ? piece
    : {
        left: piece.left,
        right: piece.right,
        top: Math.min(piece.top, piece.baseline - BODY * piece.size),
        bottom: Math.max(piece.bottom, piece.baseline),
      };

export const sizeOf = (pieces: readonly Piece[]): number => pieces.reduce((most, { size }) => Math.max(most, size), 0);

/** One piece in place of several, and of any rules among them. It stands as `like` does. */
export function merged(like: Piece, parts: readonly Piece[], own: Partial<Piece>, rules: readonly Box[] = []): Piece {
  const { left, top, right, bottom } = boxOf(rules.length > 0 ? [...parts, ...rules] : parts);
  const { kind, sign, latex, baseline, size, axis, italic, isMath, wordLength } = like;
  const [isLost, sources] = [parts.some((part) => part.isLost), flatMap(parts, (part) => part.sources)];
  // Written out, so that all pieces are of one shape, which keeps the search quick.
  const piece = {
    left,
    top,
    right,
    bottom,
    kind,
    sign,
    latex,
    baseline,
    size,
    axis,
    italic,
    isMath,
    isLost,
    wordLength,
    sources,
  };
  return Object.assign(piece, own);
}

export const built = (like: Piece, parts: readonly Piece[], latex: string | null, rules: readonly Box[] = []): Piece =>
  merged(like, parts, { kind: 'built', sign: '', latex }, rules);

/** A sign that is drawn with strokes. */
export const drawnPiece = (box: Box, sign: string, size: number): Piece => ({
  ...boxOf([box]),
  kind: 'sign',
  sign,
  latex: sign === '|' ? sign : null,
  baseline: centreY(box) + AXIS * size,
  size,
  axis: centreY(box),
  italic: false,
  isMath: false,
  isLost: true,
  wordLength: 0,
  sources: [],
});

/** The LaTeX that is made of some parts; null if any of them is. */
export const whole = (parts: readonly (string | null)[], write: (...parts: string[]) => string): string | null =>
  parts.includes(null) ? null : write(...(parts as string[]));
