/** What was learnt of one font. A glyph's key is its code, followed by the names of any pieces that it bears. */
export interface LearntFont {
  /** By key, where they differ from what the file says. A ligature's are in logical order. */
  readonly letters: Readonly<Record<string, string>>;
  /** The keys whose letters are only the best guess. */
  readonly doubtful: Readonly<Record<string, true>>;
  /** By code, the names of the glyphs that are part of another's letter, as dots that are drawn apart are. */
  readonly pieces: Readonly<Record<string, number>>;
  /** Its own ems to one of ours: 1, but for a font that draws its letters far too large for its size. */
  readonly scale: number;
  /** Too little of it could be read, so its lines go to OCR. */
  readonly garbled: boolean;
  /** It sets the Quran, which is never guessed. */
  readonly isScripture: boolean;
}

/** By font id. A reading keeps it as JSON. */
export type LearntLetters = Readonly<Record<string, LearntFont>>;

/** `pieces` are from left to right. */
export const keyOf = (code: number, pieces: readonly number[]): string => [code, ...pieces].join('+');

/** In ems: a glyph that advances less is set on another, and a blank that does so parts no words. */
export const LEAST_ADVANCE = 0.04;
/** A mark is drawn within so many glyphs of its letter. */
const REACH = 5;

/** Which glyph, in the order drawn, bears the one at `index`. `spanOf` is null for any that can bear none. */
export function bearerOf(
  index: number,
  middle: number,
  spanOf: (index: number) => readonly [left: number, right: number] | null,
): number | undefined {
  let best: number | undefined;
  let least = Infinity;
  for (let other = index - REACH; other <= index + REACH; other++) {
    const span = other === index ? null : spanOf(other);
    const distance = span ? Math.max(span[0] - middle, middle - span[1]) : Infinity;
    if (distance < least) [best, least] = [other, distance];
  }
  return best;
}
