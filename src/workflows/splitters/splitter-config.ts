import { z } from 'zod';
import { DEFAULT_CHUNK_SIZE, MIN_CHUNK_SIZE } from '../../document/chunk-blocks.ts';
import { bookOptionsSchema } from '../../splitting/book/book-options.ts';
import { fixedOptionsSchema } from '../../splitting/fixed/fixed-options.ts';
import { packetOptionsSchema } from '../../splitting/packet/packet-options.ts';
import type { SplitterConfig } from '../../store/model.ts';
import { refuse, validate, withoutNulls } from '../validate.ts';

/** The index records the places of about 16,000 words in a chunk. */
export const MAX_CHUNK_SIZE = 20_000;

const chunkSize = z.int().min(MIN_CHUNK_SIZE).max(MAX_CHUNK_SIZE).default(DEFAULT_CHUNK_SIZE);

/**
 * The configuration that a caller's options make, alone or laid over an earlier one. `sectionTypes` is what asks for
 * a logical splitter, and otherwise `pagesPerPart` for fixed ranges.
 */
export function configFrom(given: object, base?: SplitterConfig): SplitterConfig {
  const { chunkSize: size, ...options } = { chunkSize: base?.chunkSize, ...base?.options, ...withoutNulls(given) };
  const common = validate(z.object({ chunkSize }), { chunkSize: size });
  if ('sectionTypes' in options) return { ...common, kind: 'LOGICAL', options: validate(packetOptionsSchema, options) };
  if ('useModel' in options) refuse('`useModel` is for packets: give `sectionTypes` with it, or leave it out.');
  if (!('pagesPerPart' in options)) return { ...common, kind: 'BOOK', options: validate(bookOptionsSchema, options) };

  const others = Object.keys(options).filter((name) => name in bookOptionsSchema.shape);
  if (others.length > 0) {
    refuse(`Fixed ranges take no ${others.join(' or ')}: leave out one or the other.`);
  }
  return { ...common, kind: 'FIXED_RANGES', options: validate(fixedOptionsSchema, options) };
}
