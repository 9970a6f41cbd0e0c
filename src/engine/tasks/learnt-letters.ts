import type { LearntLetters } from '../../pdf/fonts/learnt.ts';
import { unpackText } from '../packing/bundle.ts';

let last: { readonly json: string; readonly letters: LearntLetters } | undefined;

/** A reading's letters. The same bytes give the same object, so that the reader keeps what it knows of their glyphs. */
export function lettersIn(bytes: Uint8Array): LearntLetters | undefined {
  if (bytes.length === 0) return undefined;
  const json = unpackText(bytes);
  if (last?.json !== json) last = { json, letters: JSON.parse(json) };
  return last.letters;
}
