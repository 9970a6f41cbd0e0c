import { bearerOf, keyOf } from '../fonts/learnt.ts';
import { DOUBTFUL, type Glyphs, MARK, SPACE, UNKNOWN } from './glyph.ts';

/** Gives each glyph that bears pieces, such as dots that are drawn apart, the letters that were learnt for them together. */
export function joinPieces(glyphs: Glyphs, pieces: readonly number[]): void {
  const { kind, left, right, baseline, pen, shape } = glyphs;
  const borne = new Map<number, number[]>();
  for (const piece of pieces) {
    const spanOf = (glyph: number): [number, number] | null =>
      pen[glyph] &&
      kind[glyph] !== MARK &&
      kind[glyph] !== SPACE &&
      Math.abs(baseline[glyph]! - baseline[piece]!) < 1.3 * pen[glyph].size
        ? [left[glyph]!, right[glyph]!]
        : null;
    const bearer = bearerOf(piece, glyphs.middleOf(piece), spanOf);
    if (bearer) borne.set(bearer, [...(borne.get(bearer) ?? []), piece]);
  }
  const nameOf = (piece: number): number => pen[piece]!.font.learnt!.pieces[shape[piece]!.code]!;
  for (const [bearer, own] of borne) {
    const key = keyOf(shape[bearer]!.code, own.sort((a, b) => glyphs.middleOf(a) - glyphs.middleOf(b)).map(nameOf));
    const { learnt } = pen[bearer]!.font;
    const letters = learnt?.letters[key];
    if (letters) glyphs.relabel(bearer, letters);
    glyphs.set(bearer, UNKNOWN, !glyphs.text[bearer]);
    glyphs.set(bearer, DOUBTFUL, !letters || key in learnt!.doubtful);
  }
}
