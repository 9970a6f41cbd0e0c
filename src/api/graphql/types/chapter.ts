import { pagesAmong } from '../../../splitting/doubtful-text.ts';
import { listSegmentEdits } from '../../../store/edits.ts';
import { found, fromGlobalId } from '../../../store/ids.ts';
import { listCurrentSegments, listReviewQueue } from '../../../store/segments.ts';
import { builder } from '../builder.ts';
import { loadChapter, loadReference, loadRun } from '../loaders.ts';
import { nestedPages, readPage } from '../pages.ts';
import { CutInterface } from './cut.ts';
import { IngestionStatusEnum, ReviewStateEnum } from './enums.ts';
import { ChapterFilterInput, filterOf } from './filters.ts';
import { ChapterConnection, ChapterType, EditConnection, ReferenceType, RunType } from './refs.ts';
import { FailureType, PageProgressType } from './run-parts.ts';

builder.node(ChapterType, {
  description: 'A stretch of a book that is ingested on its own.',
  interfaces: [CutInterface],
  id: { resolve: ({ id }) => id },
  loadWithoutCache: (id, context) => loadChapter(context, id),
  fields: (t) => ({
    position: t.exposeInt('position', { description: "Its place among its run's chapters, from 0." }),
    path: t.exposeStringList('path', { description: 'The titles of its units, then its own.' }),
    revision: t.exposeInt('revision', {
      description: 'Rises with every change, an approval too. An edit must name it.',
    }),
    reviewState: t.expose('reviewState', { type: ReviewStateEnum, description: 'What has been made of it.' }),
    held: t.exposeBoolean('held', { description: 'Its ingestion waits until it is approved.' }),
    removed: t.exposeBoolean('removed', { description: 'It was merged into another, and is in no list.' }),
    ingestionStatus: t.expose('status', { type: IngestionStatusEnum, description: 'Where its ingestion stands.' }),
    progress: t.expose('progress', {
      type: PageProgressType,
      nullable: true,
      description: 'How far the OCR of its pages has come, while that runs.',
    }),
    attempts: t.int({
      description: 'How often a worker has taken up this revision.',
      resolve: ({ attempts }) => attempts ?? 0,
    }),
    error: t.expose('error', { type: FailureType, nullable: true, description: 'Why its ingestion failed.' }),
    doubtfulPages: t.intList({
      description: 'Its pages where letters may be wrong or missing, because a font could not be fully deciphered.',
      resolve: async (chapter, _args, context) =>
        pagesAmong((await loadRun(context, chapter.runId))?.analysis?.doubtfulPages ?? [], chapter.spans),
    }),
    unreadPages: t.intList({
      description: 'Pages whose text could not be read, and is missing.',
      resolve: ({ unreadPages }) => unreadPages ?? [],
    }),
    unit: t.field({
      type: ChapterType,
      nullable: true,
      description: 'The UNIT that holds it.',
      resolve: ({ parentId }, _args, context) => loadChapter(context, parentId),
    }),
    unitTitle: t.string({ nullable: true, description: "That unit's title.", resolve: ({ path }) => path.at(-2) }),
    unitNumber: t.string({
      nullable: true,
      description: "That unit's number.",
      resolve: async ({ parentId }, _args, context) => (await loadChapter(context, parentId))?.number,
    }),
    run: t.field({
      type: RunType,
      description: 'The run that it belongs to.',
      resolve: async ({ runId }, _args, context) => found(await loadRun(context, runId), 'run'),
    }),
    reference: t.field({
      type: ReferenceType,
      description: 'The file that it is cut from.',
      resolve: async ({ referenceId }, _args, context) => found(await loadReference(context, referenceId), 'reference'),
    }),
    history: t.field({
      type: EditConnection,
      description: 'The edits that changed it, newest first.',
      args: t.arg.connectionArgs(),
      resolve: nestedPages('segmentId', listSegmentEdits),
    }),
  }),
});

builder.queryFields((t) => ({
  chapter: t.field({
    type: ChapterType,
    description: 'One chapter.',
    args: { id: t.arg.id({ required: true, description: "The chapter's id." }) },
    resolve: async (_root, { id }, context) =>
      found(await loadChapter(context, fromGlobalId('Chapter', id)), 'chapter'),
  }),
  chapters: t.field({
    type: ChapterConnection,
    description: "The chapters of every reference's current run, oldest first.",
    args: { ...t.arg.connectionArgs(), filter: t.arg({ type: ChapterFilterInput, description: 'Which chapters.' }) },
    resolve: (_root, args, { services: { db }, viewer }) =>
      readPage(db, listCurrentSegments(db, viewer.projectId, filterOf(args.filter)), args),
  }),
  reviewQueue: t.field({
    type: ChapterConnection,
    description: 'The chapters that need review across the project: flagged ones first, and the least confident first.',
    args: { ...t.arg.connectionArgs(), filter: t.arg({ type: ChapterFilterInput, description: 'Which chapters.' }) },
    resolve: (_root, args, { services: { db }, viewer }) =>
      readPage(db, listReviewQueue(db, viewer.projectId, filterOf(args.filter)), args),
  }),
}));
