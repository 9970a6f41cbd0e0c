import { fromGlobalId, toGlobalId } from '../../../store/ids.ts';
import type { Anchor, EditAction } from '../../../store/model.ts';
import type { Segment } from '../../../store/segments.ts';
import { editRun, type Seen } from '../../../workflows/review/apply-edit.ts';
import { checkHeights } from '../../../workflows/review/check-heights.ts';
import { merge, moveBoundary, rename, retype, review, shift, split } from '../../../workflows/review/edits.ts';
import type { Plan } from '../../../workflows/review/plan.ts';
import { builder } from '../builder.ts';
import { type Context, requireRole } from '../context.ts';
import { loadChapter } from '../loaders.ts';
import { AnchorInput, anchorOf, namesOf } from './chapter-inputs.ts';
import { ChapterTypeEnum } from './enums.ts';
import { ChapterType } from './refs.ts';
import { revisionInputOf } from './revision-input.ts';
import { editChapters } from './segment-editor.ts';

const EditResult = builder.objectRef<Segment[]>('EditResult').implement({
  description: 'What an edit changed.',
  fields: (t) => ({
    chapters: t.field({
      type: [ChapterType],
      description: 'The chapters that it named, made or revised, as they now are, in order.',
      resolve: (segments) => segments.filter(({ removed }) => !removed),
    }),
    removedChapterIds: t.idList({
      description: 'The chapters that were merged away.',
      resolve: (segments) => segments.filter(({ removed }) => removed).map(({ id }) => toGlobalId('Chapter', id)),
    }),
  }),
});

const ChapterRevisionInput = revisionInputOf('Chapter');

const editOne = (
  context: Context,
  given: Seen,
  action: EditAction,
  apply: (plan: Plan, id: string) => Plan,
): Promise<Segment[]> =>
  editChapters(context, [given], action, (plan) => apply(plan, fromGlobalId('Chapter', given.id)));

/** An edit that puts a boundary where the caller says. */
async function editAt(
  context: Context,
  args: { readonly chapter: Seen; readonly start: object },
  action: EditAction,
  apply: (plan: Plan, id: string, start: Anchor) => Plan,
): Promise<Segment[]> {
  const viewer = requireRole(context, 'REVIEWER');
  const start = anchorOf(args.start);
  const chapter = await loadChapter(context, fromGlobalId('Chapter', args.chapter.id));
  if (chapter) await checkHeights(context.services, viewer, chapter.referenceId, [start]);
  return editOne(context, args.chapter, action, (plan, id) => apply(plan, id, start));
}

const ONE_CHAPTER = { type: ChapterRevisionInput, required: true, description: 'The chapter to edit.' } as const;

builder.mutationFields((t) => ({
  approveChapters: t.field({
    type: EditResult,
    description: 'Accepts chapters as they stand, and ingests those that were held or rejected. Role: REVIEWER.',
    args: {
      chapters: t.arg({
        type: [ChapterRevisionInput],
        required: true,
        description: 'Of any runs. If one is stale, none is approved.',
      }),
    },
    resolve: (_root, args, context) =>
      editChapters(context, args.chapters, 'APPROVE', (plan, ids) => review(plan, ids, 'APPROVED')),
  }),
  rejectChapters: t.field({
    type: EditResult,
    description: 'Leaves chapters out of ingestion, and withdraws what was made of them. Role: REVIEWER.',
    args: {
      chapters: t.arg({
        type: [ChapterRevisionInput],
        required: true,
        description: 'Of any runs. If one is stale, none is rejected.',
      }),
    },
    resolve: (_root, args, context) =>
      editChapters(context, args.chapters, 'REJECT', (plan, ids) => review(plan, ids, 'REJECTED')),
  }),
  renameChapter: t.field({
    type: EditResult,
    description: "Changes a chapter's title. A flag stays, since it is about the cut. Role: REVIEWER.",
    args: {
      chapter: t.arg(ONE_CHAPTER),
      title: t.arg.string({ required: true, description: 'Without its "Chapter 3" prefix.' }),
      number: t.arg.string({ description: 'Its number in the book. Left out, it stays; null removes it.' }),
    },
    resolve: (_root, args, context) =>
      editOne(context, args.chapter, 'RENAME', (plan, id) => {
        const { title, number } = namesOf(args);
        return rename(plan, id, title, number);
      }),
  }),
  retypeChapter: t.field({
    type: EditResult,
    description: "Changes a chapter's type. A new UNIT takes in the chapters that follow it. Role: REVIEWER.",
    args: {
      chapter: t.arg(ONE_CHAPTER),
      type: t.arg({ type: ChapterTypeEnum, required: true, description: 'Its new type.' }),
    },
    resolve: (_root, args, context) =>
      editOne(context, args.chapter, 'RETYPE', (plan, id) => retype(plan, id, args.type)),
  }),
  moveBoundary: t.field({
    type: EditResult,
    description:
      "Moves a chapter's start, and so the end of the one before. This approves the chapter. Role: REVIEWER.",
    args: {
      chapter: t.arg(ONE_CHAPTER),
      start: t.arg({ type: AnchorInput, required: true, description: 'Inside it, or inside the chapter before.' }),
    },
    resolve: (_root, args, context) => editAt(context, args, 'MOVE_BOUNDARY', moveBoundary),
  }),
  mergeChapters: t.field({
    type: EditResult,
    description: 'Joins neighbouring chapters. The first keeps its id, title, type and review state. Role: REVIEWER.',
    args: {
      chapters: t.arg({
        type: [ChapterRevisionInput],
        required: true,
        description: 'Two or more that follow one another.',
      }),
    },
    resolve: (_root, args, context) => editChapters(context, args.chapters, 'MERGE', merge),
  }),
  splitChapter: t.field({
    type: EditResult,
    description: 'Cuts a chapter in two. The second part is a new chapter, and is approved. Role: REVIEWER.',
    args: {
      chapter: t.arg(ONE_CHAPTER),
      start: t.arg({ type: AnchorInput, required: true, description: 'Where the second part starts.' }),
      title: t.arg.string({ required: true, description: "The second part's title." }),
      number: t.arg.string({ description: "The second part's number." }),
      type: t.arg({
        type: ChapterTypeEnum,
        description: "The second part's type: by default the first's, or LESSON after a UNIT.",
      }),
    },
    resolve: (_root, args, context) =>
      editAt(context, args, 'SPLIT', (plan, id, start) => {
        const { title, number = null } = namesOf(args);
        return split(plan, id, { start, title, number, type: args.type ?? null });
      }),
  }),
  shiftChapters: t.field({
    type: EditResult,
    description:
      "Moves the starts of a run's chapters by the same number of pages, to mend a wrong offset. Role: REVIEWER.",
    args: {
      runId: t.arg.id({ required: true, description: "The run's id." }),
      revision: t.arg.int({
        required: true,
        description: "The run's `revision`. Where it has a newer one, the edit gets CONFLICT.",
      }),
      pages: t.arg.int({ required: true, description: 'Forward, or back where negative.' }),
      fromChapterId: t.arg.id({
        description: 'The first chapter to move. By default all move but the one that starts the file.',
      }),
    },
    resolve(_root, { runId, revision, pages, fromChapterId }, context) {
      const viewer = requireRole(context, 'REVIEWER');
      const fromId = fromChapterId ? fromGlobalId('Chapter', fromChapterId) : null;
      const run = { id: fromGlobalId('SplitRun', runId), revision };
      return editRun(context.services, viewer, run, { action: 'SHIFT', apply: (plan) => shift(plan, pages, fromId) });
    },
  }),
}));
