import { fromGlobalId } from '../../../store/ids.ts';
import type { ReferenceTraits } from '../../../store/references.ts';
import { builder, type InputFields, type OptionalFields } from '../builder.ts';
import { ChapterTypeEnum, IngestionStatusEnum, ReviewStateEnum, RunStateEnum, SplitStatusEnum } from './enums.ts';

export const traitFields = (t: InputFields): OptionalFields<ReferenceTraits> => ({
  referenceIds: t.idList({ description: 'Only these references.' }),
  language: t.string({ description: 'Only references in this language. "fr" matches "fr-CA" too.' }),
  metadata: t.field({ type: 'JSON', description: 'Only references whose metadata contains this object.' }),
});

/** A filter as the store takes it. */
export function filterOf<Filter extends ReferenceTraits>(filter: Filter | null | undefined): Filter | ReferenceTraits {
  return { ...filter, referenceIds: filter?.referenceIds?.map((id) => fromGlobalId('Reference', id)) };
}

export const ReferenceFilterInput = builder.inputType('ReferenceFilter', {
  description: 'Narrows a list of references. All that is given must hold.',
  fields: (t) => ({
    ...traitFields(t),
    titleContains: t.string({ description: 'Part of the title, whatever its case, accents or tashkeel.' }),
    splitStatus: t.field({
      type: [SplitStatusEnum],
      description: 'Its current run was analysed with one of these outcomes.',
    }),
    runState: t.field({ type: [RunStateEnum], description: 'Its latest run is in one of these states.' }),
    needsReview: t.boolean({ description: 'Whether its latest run has chapters that need review.' }),
  }),
});

export const RunFilterInput = builder.inputType('SplitRunFilter', {
  description: 'Narrows a list of runs. All that is given must hold.',
  fields: (t) => ({
    ...traitFields(t),
    state: t.field({ type: [RunStateEnum], description: 'In one of these states.' }),
    splitStatus: t.field({ type: [SplitStatusEnum], description: 'Analysed with one of these outcomes.' }),
    needsReview: t.boolean({ description: 'Whether it has chapters that need review.' }),
  }),
});

export const ChapterFilterInput = builder.inputType('ChapterFilter', {
  description: 'Narrows a list of chapters. All that is given must hold.',
  fields: (t) => ({
    ...traitFields(t),
    type: t.field({ type: [ChapterTypeEnum], description: 'Of one of these types.' }),
    ingestionStatus: t.field({ type: [IngestionStatusEnum], description: 'With one of these statuses.' }),
    reviewState: t.field({ type: [ReviewStateEnum], description: 'In one of these review states.' }),
    needsReview: t.boolean({ description: 'Whether it needs review.' }),
    held: t.boolean({ description: 'Whether its ingestion waits for that review.' }),
  }),
});

export const SearchFilterInput = builder.inputType('SearchFilter', {
  description: 'Narrows a search. All that is given must hold.',
  fields: (t) => ({
    ...traitFields(t),
    chapterIds: t.idList({ description: 'Only these chapters. A unit stands for its lessons too.' }),
  }),
});
