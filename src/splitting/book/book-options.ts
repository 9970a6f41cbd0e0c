import { z } from 'zod';

const phrases = z.array(z.string().trim().min(1).max(200)).max(200);

/** A book splitter's configuration. Markers and phrases are plain words, added to those of the language's pack. */
export const bookOptionsSchema = z.strictObject({
  language: z
    .string()
    .regex(/^[a-z]{2,3}(-[a-z0-9]{2,8})*$/i, 'must be a BCP 47 tag, such as "fr"')
    .optional(),
  expectedChapterCount: z.int().min(1).max(2000).optional(),
  /** The level to cut at: the units above the chapters, the chapters or lessons, or the sections below them. */
  depth: z.enum(['UNIT', 'CHAPTER', 'SECTION']).optional(),
  unitMarkers: phrases.optional(),
  chapterMarkers: phrases.optional(),
  noisePhrases: phrases.optional(),
});

export type BookOptions = z.infer<typeof bookOptionsSchema>;

/** The expected count is of chapters, so it says nothing of a cut at the units or the sections. */
export const expectedCutsOf = ({ depth = 'CHAPTER', expectedChapterCount }: BookOptions): number | undefined =>
  depth === 'CHAPTER' ? expectedChapterCount : undefined;
