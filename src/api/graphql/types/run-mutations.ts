import { found, fromGlobalId } from '../../../store/ids.ts';
import { cancelRun } from '../../../workflows/runs/cancel-run.ts';
import { retryChapter, retryRun } from '../../../workflows/runs/retry.ts';
import { startRun } from '../../../workflows/runs/start-run.ts';
import { builder } from '../builder.ts';
import { requireRole } from '../context.ts';
import { loadChapter } from '../loaders.ts';
import { AnchorInput, anchorOf, namesOf } from './chapter-inputs.ts';
import { ChapterTypeEnum, ReviewPolicyEnum } from './enums.ts';
import { ChapterType, RunType } from './refs.ts';
import { choiceFields, choiceOf } from './splitter-inputs.ts';

const SplitInput = builder.inputType('SplitReferenceInput', {
  description: 'What to split, and how.',
  fields: (t) => ({
    referenceId: t.id({ required: true, description: "The reference's id." }),
    reviewPolicy: t.field({ type: ReviewPolicyEnum, description: 'HOLD_FLAGGED by default.' }),
    keepCorrections: t.boolean({
      description: "False discards the edits, approvals and rejections of the reference's latest run.",
    }),
    ...choiceFields(t),
  }),
});

const GivenChapterInput = builder.inputType('GivenChapterInput', {
  description: 'An entry of a preview. It ends where the next one starts, and belongs to the UNIT before it.',
  fields: (t) => ({
    title: t.string({ required: true, description: 'Without its "Chapter 3" prefix.' }),
    number: t.string({ description: 'Its number in the book.' }),
    type: t.field({ type: ChapterTypeEnum, description: 'CHAPTER by default.' }),
    start: t.field({ type: AnchorInput, required: true, description: 'Where it starts.' }),
  }),
});

const CommitInput = builder.inputType('CommitPreviewInput', {
  description: 'A preview as the caller edited it, with the options that it was made with.',
  fields: (t) => ({
    referenceId: t.id({ required: true, description: "The reference's id." }),
    chapters: t.field({
      type: [GivenChapterInput],
      required: true,
      description: 'In order. The first starts with the file.',
    }),
    ...choiceFields(t),
  }),
});

builder.mutationFields((t) => ({
  splitReference: t.field({
    type: RunType,
    description:
      'Starts a run and returns at once; follow it with `ingestionProgress`. Search serves an earlier run until this one takes over. Role: ADMIN.',
    args: { input: t.arg({ type: SplitInput, required: true, description: 'What to split.' }) },
    resolve: (_root, { input: { referenceId, reviewPolicy, keepCorrections, ...splitter } }, context) =>
      startRun(context.services, requireRole(context, 'ADMIN'), {
        referenceId: fromGlobalId('Reference', referenceId),
        splitter: choiceOf(splitter),
        reviewPolicy,
        keepCorrections,
      }),
  }),
  commitPreview: t.field({
    type: RunType,
    description: "Starts a run with the caller's own chapters, all approved. Role: ADMIN.",
    args: { input: t.arg({ type: CommitInput, required: true, description: 'The chapters.' }) },
    resolve: (_root, { input: { referenceId, chapters, ...splitter } }, context) =>
      startRun(context.services, requireRole(context, 'ADMIN'), {
        referenceId: fromGlobalId('Reference', referenceId),
        splitter: choiceOf(splitter),
        chapters: chapters.map((chapter) => {
          const { title, number = null } = namesOf(chapter);
          return { title, number, type: chapter.type ?? 'CHAPTER', start: anchorOf(chapter.start) };
        }),
      }),
  }),
  retryChapter: t.field({
    type: ChapterType,
    description: 'Ingests a failed chapter again. Role: REVIEWER.',
    args: { id: t.arg.id({ required: true, description: "The chapter's id." }) },
    async resolve(_root, args, context) {
      const viewer = requireRole(context, 'REVIEWER');
      const id = fromGlobalId('Chapter', args.id);
      await retryChapter(context.services, viewer, id);
      return found(await loadChapter(context, id), 'chapter');
    },
  }),
  retryRun: t.field({
    type: RunType,
    description: 'Tries again whatever failed in a run: its chapters, or its analysis. Role: REVIEWER.',
    args: { id: t.arg.id({ required: true, description: "The run's id." }) },
    resolve: (_root, { id }, context) =>
      retryRun(context.services, requireRole(context, 'REVIEWER'), fromGlobalId('SplitRun', id)),
  }),
  cancelRun: t.field({
    type: RunType,
    description: 'Stops a run for good. Chapters that search already serves stay. Role: ADMIN.',
    args: { id: t.arg.id({ required: true, description: "The run's id." }) },
    resolve: (_root, { id }, context) =>
      cancelRun(context.services, requireRole(context, 'ADMIN'), fromGlobalId('SplitRun', id)),
  }),
}));
