import type { Block } from '../../document/block.ts';
import { squash } from '../../document/fold.ts';
import { isNoise, noiseOf } from '../../document/noise.ts';
import { textOf } from '../../document/plain-text.ts';

/** Leaves out the paragraphs that are a publisher's mark and nothing else. */
export function withoutNoise(blocks: readonly Block[], phrases: readonly string[]): Block[] {
  const noise = noiseOf(phrases);
  return blocks.filter((block) => block.type !== 'paragraph' || !isNoise(squash(textOf(block.inlines)), noise));
}
