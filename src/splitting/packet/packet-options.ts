import { z } from 'zod';
import { squash } from '../../document/fold.ts';
import { bookOptionsSchema } from '../book/book-options.ts';
import { fixedOptionsSchema } from '../fixed/fixed-options.ts';

export const phraseSchema = z
  .string()
  .trim()
  .max(200)
  .refine((phrase) => squash(phrase) !== '', 'must have a letter or a digit');

const sectionTypeSchema = z.strictObject({
  /** The label of its sections. It also counts as a title. */
  name: phraseSchema,
  description: z
    .string()
    .trim()
    .max(1000)
    .nullish()
    .transform((text) => text ?? ''),
  /** Its titles, and other phrases that mark it. */
  cues: z
    .array(phraseSchema)
    .max(50)
    .nullish()
    .transform((cues) => cues ?? []),
  /** The words printed before the number that tells one such document from the next. */
  identifier: phraseSchema.nullable().default(null),
});

/** A logical splitter's configuration. */
export const packetOptionsSchema = z.strictObject({
  /** With none, types are discovered. */
  sectionTypes: z
    .array(sectionTypeSchema)
    .max(100)
    .refine(
      (types) => new Set(types.map(({ name }) => squash(name))).size === types.length,
      'Two share a name. Rename one.',
    ),
  /** For OCR. Cues are read in every language. */
  language: bookOptionsSchema.shape.language,
  /** Cuts fixed ranges, and only labels them. */
  pagesPerPart: fixedOptionsSchema.shape.pagesPerPart.optional(),
  /** The operator's language model groups the pages, scores the rules and extracts. */
  useModel: z.boolean().optional(),
});

export type SectionType = z.infer<typeof sectionTypeSchema>;
export type PacketOptions = z.infer<typeof packetOptionsSchema>;
