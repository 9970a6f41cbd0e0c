import { squash } from './fold.ts';
import { PACKS } from './language/packs.ts';

const DEFAULT_NOISE = PACKS.flatMap((pack) => pack.noisePhrases).map(squash);

/** The packs' noise phrases with a user's own, squashed. */
export const noiseOf = (phrases: readonly string[]): string[] => [
  ...phrases.map(squash).filter(Boolean),
  ...DEFAULT_NOISE,
];

/** Whether a squashed line is one or more noise phrases and nothing else, but perhaps for a number. */
export function isNoise(text: string, noise: readonly string[]): boolean {
  const rest = noise.reduce((left, phrase) => left.replaceAll(phrase, ''), text);
  return rest !== text && /^\d{0,4}$/.test(rest);
}
