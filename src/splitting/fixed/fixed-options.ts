import { z } from 'zod';

/** A fixed-range splitter's configuration. */
export const fixedOptionsSchema = z.strictObject({
  /** The last part takes what is left. */
  pagesPerPart: z.int().min(1).max(100_000),
});

export type FixedOptions = z.infer<typeof fixedOptionsSchema>;
