import { z } from 'zod';
import { bookOptionsSchema } from '../../splitting/book/book-options.ts';
import { DEEPEST_JSON, isShallow, LONGEST_TITLE, line } from '../validate.ts';

const LARGEST_METADATA = 16_384;

/** What a caller may say of a reference. */
export const detailsSchema = z.object({
  title: line(LONGEST_TITLE).optional(),
  language: bookOptionsSchema.shape.language.nullable(),
  metadata: z
    .record(z.string(), z.unknown(), 'must be a JSON object')
    .refine((metadata) => isShallow(metadata), { error: `must have at most ${DEEPEST_JSON} levels`, abort: true })
    .refine(
      (metadata) => JSON.stringify(metadata).length <= LARGEST_METADATA,
      `must fit in ${LARGEST_METADATA.toLocaleString('en')} characters as JSON. Shorten it`,
    )
    .optional(),
});

export type Details = z.infer<typeof detailsSchema>;
