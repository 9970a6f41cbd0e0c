import { coverageOf, inkOf, type Outline } from './outline.ts';

/** Stand for all of a kind: several Arabic letters in one glyph, a letter's dots or hamza, and any other shape. */
export const LIGATURE = 'ligature';
export const PIECE = 'piece';
export const OTHER = 'other';

/** What a glyph can look like, by the company that it keeps. A vowel looks the same under a letter as over it. */
export const LOOKS = {
  arabic: [...'ءآأؤإئابةتثجحخدذرزسشصضطظعغفقكلمنهوىي', 'لا', 'لأ', 'لإ', 'لآ', 'لله', LIGATURE],
  latin: [
    ...'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZàáâãäçèéêëíîïñóôõöùúûüßœÀÇÈÉÊÄÖÜ',
    ...['fi', 'fl', 'ff', 'ffi'],
  ],
  western: [...'0123456789'],
  indic: [...'٠١٢٣٤٥٦٧٨٩'],
  signs: [...'.,:;!?،؛؟-–—_()[]{}«»"\'‘’“”/\\%٪+=×÷<>*•&@#$€©°§﴾﴿ـﷺ', OTHER],
  marks: [
    ...'\u064E\u064B\u064F\u064C\u0652\u0651\u0670',
    ...Array.from('\u064E\u064B\u064F\u064C\u0650\u064D\u0670', (vowel) => `${vowel}\u0651`),
    PIECE,
  ],
} as const;

export const CLASSES: readonly string[] = Object.values(LOOKS).flat();

const GRID = 13;
/** The cells of the ink's box, eight measures and a constant. */
export const FEATURES = GRID * GRID + 9;
export const HIDDEN = 96;
/** For each feature its weights to the hidden units, and then for each of those its weights to the classes. */
export const WEIGHTS = HIDDEN * (FEATURES + CLASSES.length);

/** `unit` is the height of the font's tall letters. A glyph that rides on others has a null advance and no set place. */
export function featuresOf(outline: Outline, advance: number | null, unit: number): Float32Array {
  const ink = inkOf(outline);
  const [width, height] = [ink.right - ink.left, ink.top - ink.bottom];
  const features = new Float32Array(FEATURES);
  features.set(coverageOf(outline, ink, GRID, GRID).map((share) => share / 2));
  const bearing = (gap: number): number => Math.tanh((12 * gap) / unit);
  const place =
    advance === null
      ? [0, 0, 0, 0, 2]
      : [(2 * ink.top) / unit - 1.5, (3 * ink.bottom) / unit, bearing(ink.left), bearing(advance - ink.right), 0];
  const sizes = [width / height, (1.5 * width) / unit, (1.2 * height) / unit].map(Math.log);
  features.set([...sizes, ...place, 1], GRID * GRID);
  return features;
}

/** A network of one hidden layer. Its chances are those of the `CLASSES`. */
export function classify(
  features: Float32Array,
  weights: Float32Array,
): { hidden: Float32Array; chances: Float32Array } {
  function layer(inputs: Float32Array, size: number, start: number): Float32Array {
    const sums = new Float32Array(size);
    for (let from = 0; from < inputs.length; from++) {
      const input = inputs[from]!;
      if (input === 0) continue;
      for (let to = 0, at = start + from * size; to < size; to++) sums[to]! += input * weights[at++]!;
    }
    return sums;
  }
  const hidden = layer(features, HIDDEN, 0).map((sum) => Math.max(0, sum));
  const scores = layer(hidden, CLASSES.length, HIDDEN * FEATURES);
  const most = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(score - most));
  const total = odds.reduce((sum, each) => sum + each);
  return { hidden, chances: odds.map((each) => each / total) };
}
