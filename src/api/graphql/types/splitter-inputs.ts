import { DEFAULT_CHUNK_SIZE, MIN_CHUNK_SIZE } from '../../../document/chunk-blocks.ts';
import type { BookOptions } from '../../../splitting/book/book-options.ts';
import { fromGlobalId } from '../../../store/ids.ts';
import type { SplitterChoice } from '../../../workflows/splitters/choose-splitter.ts';
import { MAX_CHUNK_SIZE } from '../../../workflows/splitters/splitter-config.ts';
import { refuse } from '../../../workflows/validate.ts';
import { enumOf, type InputFields, type OptionalFields } from '../builder.ts';
import { SectionTypeInput } from './packets/section-type.ts';

export const DepthEnum = enumOf('SplitDepth', 'The level at which a book is cut.', {
  UNIT: 'At the units or parts above its chapters.',
  CHAPTER: 'At its chapters or lessons. This is the default.',
  SECTION: 'At the sections below its chapters.',
});

export const OPTION_DESCRIPTIONS = {
  language: 'BCP 47. By default the language given for the reference, else the one detected.',
  expectedChapterCount:
    'How many chapters the book has. Where no structure is found, it is cut into that many equal ranges.',
  depth: 'The level to cut at.',
  unitMarkers: "Words that open a unit, beside those of the book's language.",
  chapterMarkers: "Words that open a chapter, beside those of the book's language.",
  noisePhrases: "A publisher's marks, to be removed where they stand alone.",
  pagesPerPart:
    'Cuts fixed ranges of this many pages, and looks for no chapters. It goes only with `chunkSize` or `sectionTypes`.',
  sectionTypes: 'Makes it a logical splitter, for packets. With an empty list, types are discovered.',
  useModel: "With `sectionTypes`: the operator's language model groups the pages, scores the rules and extracts.",
  chunkSize: `The most characters in a chunk: from ${MIN_CHUNK_SIZE} to ${MAX_CHUNK_SIZE}, and ${DEFAULT_CHUNK_SIZE} by default.`,
};

export type Options = BookOptions & {
  pagesPerPart?: number;
  chunkSize?: number;
  useModel?: boolean;
  sectionTypes?: (typeof SectionTypeInput.$inferInput)[];
};

export interface SavedSplitter {
  readonly splitterId?: string | null;
  readonly splitterVersionId?: string | null;
}

export const optionFields = (t: InputFields): OptionalFields<Options> => ({
  language: t.string({ description: OPTION_DESCRIPTIONS.language }),
  expectedChapterCount: t.int({ description: OPTION_DESCRIPTIONS.expectedChapterCount }),
  depth: t.field({ type: DepthEnum, description: OPTION_DESCRIPTIONS.depth }),
  unitMarkers: t.stringList({ description: OPTION_DESCRIPTIONS.unitMarkers }),
  chapterMarkers: t.stringList({ description: OPTION_DESCRIPTIONS.chapterMarkers }),
  noisePhrases: t.stringList({ description: OPTION_DESCRIPTIONS.noisePhrases }),
  pagesPerPart: t.int({ description: OPTION_DESCRIPTIONS.pagesPerPart }),
  sectionTypes: t.field({ type: [SectionTypeInput], description: OPTION_DESCRIPTIONS.sectionTypes }),
  useModel: t.boolean({ description: OPTION_DESCRIPTIONS.useModel }),
  chunkSize: t.int({ description: OPTION_DESCRIPTIONS.chunkSize }),
});

/** A saved splitter, options for this once, or both. */
export const choiceFields = (t: InputFields): OptionalFields<SavedSplitter & Options> => ({
  splitterId: t.id({
    description: 'A saved splitter, at its newest version. Options given beside it override its own.',
  }),
  splitterVersionId: t.id({ description: 'One version of a splitter, in place of `splitterId`.' }),
  ...optionFields(t),
});

export function choiceOf(input: SavedSplitter): SplitterChoice {
  const { splitterId, splitterVersionId, ...options } = input;
  if (splitterId && splitterVersionId) refuse('Give `splitterId` or `splitterVersionId`, not both.');
  if (splitterId) return { saved: { by: 'splitterId', id: fromGlobalId('Splitter', splitterId) }, options };
  return {
    saved: splitterVersionId ? { by: 'id', id: fromGlobalId('SplitterVersion', splitterVersionId) } : null,
    options,
  };
}
