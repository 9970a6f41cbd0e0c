import type { SplitStatus } from '../../../splitting/book/book-split.ts';
import { found, fromGlobalId } from '../../../store/ids.ts';
import { listRuns, type Run } from '../../../store/runs.ts';
import { listRunSegments, type Segment, type SegmentFilter } from '../../../store/segments.ts';
import { builder } from '../builder.ts';
import { loadReference, loadRun, loadVersion } from '../loaders.ts';
import { nestedPages, type PageArgs, readPage } from '../pages.ts';
import { historyBy } from './edit.ts';
import { ReviewPolicyEnum, RunStateEnum, SplitMethodEnum, SplitStatusEnum } from './enums.ts';
import { ChapterFilterInput, filterOf, RunFilterInput } from './filters.ts';
import {
  ChapterConnection,
  EditConnection,
  ReferenceType,
  RunConnection,
  RunType,
  SplitterVersionType,
} from './refs.ts';
import { CountsType, FailureType, PageProgressType } from './run-parts.ts';

export const splitStatusOf = (run: Run | null): SplitStatus | null =>
  run?.analysisError ? 'FAILED' : (run?.analysis?.status ?? null);

const chaptersOf = nestedPages<Segment, PageArgs & { filter?: SegmentFilter | null }>(
  'runId',
  (db, projectId, ids, args) => listRunSegments(db, projectId, ids, filterOf(args.filter)),
);

builder.node(RunType, {
  description: 'One analysis of a reference, with the ingestion of its chapters. Retries and edits stay inside it.',
  id: { resolve: ({ id }) => id },
  loadWithoutCache: (id, context) => loadRun(context, id),
  fields: (t) => ({
    state: t.expose('state', { type: RunStateEnum, description: 'Where it stands.' }),
    stateReason: t.exposeString('stateReason', { nullable: true, description: 'Why it failed, wholly or in part.' }),
    error: t.expose('analysisError', { type: FailureType, nullable: true, description: 'Why its analysis failed.' }),
    progress: t.expose('analysisProgress', {
      type: PageProgressType,
      nullable: true,
      description: 'How far its analysis has read; null before and after.',
    }),
    counts: t.expose('tally', { type: CountsType, description: 'Its chapters, by how they stand.' }),
    revision: t.exposeInt('revision', {
      description: 'Rises whenever an edit gives one of its chapters a new revision.',
    }),
    reviewPolicy: t.expose('reviewPolicy', {
      type: ReviewPolicyEnum,
      description: 'Which chapters wait for approval.',
    }),
    release: t.exposeString('release', { description: 'The version of Fascicle that started it.' }),
    createdAt: t.expose('createdAt', { type: 'DateTime', description: 'When it was started.' }),
    finishedAt: t.expose('finishedAt', {
      type: 'DateTime',
      nullable: true,
      description: 'When it last finished; null while it runs or waits.',
    }),
    splitStatus: t.field({
      type: SplitStatusEnum,
      nullable: true,
      description: 'How its analysis went; null until then.',
      resolve: splitStatusOf,
    }),
    method: t.field({
      type: SplitMethodEnum,
      nullable: true,
      description: 'The method that placed most chapters.',
      resolve: ({ analysis }) => analysis?.method,
    }),
    language: t.string({
      nullable: true,
      description: 'BCP 47; "und" where it could not be told.',
      resolve: ({ analysis }) => analysis?.language,
    }),
    confidence: t.float({
      nullable: true,
      description: 'In the analysis as a whole, from 0 to 1.',
      resolve: ({ analysis }) => analysis?.confidence,
    }),
    failedEntries: t.stringList({
      description: 'Contents entries that could not be placed.',
      resolve: ({ analysis }) => analysis?.failedEntries ?? [],
    }),
    doubtfulPages: t.intList({
      description: 'Pages where letters may be wrong or missing, because a font could not be fully deciphered.',
      resolve: ({ analysis }) => analysis?.doubtfulPages ?? [],
    }),
    unreadPages: t.intList({
      description: 'Pages that the analysis needed and could not read.',
      resolve: ({ analysis }) => analysis?.unreadPages ?? [],
    }),
    totalChapters: t.int({ description: 'Its chapters, lessons and surahs.', resolve: ({ tally }) => tally.chapters }),
    reference: t.field({
      type: ReferenceType,
      description: 'The file that it splits.',
      resolve: async ({ referenceId }, _args, context) => found(await loadReference(context, referenceId), 'reference'),
    }),
    splitterVersion: t.field({
      type: SplitterVersionType,
      description: 'The configuration that made it.',
      resolve: async ({ splitterVersionId }, _args, context) =>
        found(await loadVersion(context, splitterVersionId), 'splitter'),
    }),
    chapters: t.field({
      type: ChapterConnection,
      description: 'Its chapters of every type, in order. Together they cover the file.',
      args: { ...t.arg.connectionArgs(), filter: t.arg({ type: ChapterFilterInput, description: 'Which chapters.' }) },
      resolve: chaptersOf,
    }),
    history: t.field({
      type: EditConnection,
      description: 'What people have done to it, newest first.',
      args: t.arg.connectionArgs(),
      resolve: historyBy('runId'),
    }),
  }),
});

builder.queryFields((t) => ({
  splitRun: t.field({
    type: RunType,
    description: 'One run.',
    args: { id: t.arg.id({ required: true, description: "The run's id." }) },
    resolve: async (_root, { id }, context) => found(await loadRun(context, fromGlobalId('SplitRun', id)), 'run'),
  }),
  splitRuns: t.field({
    type: RunConnection,
    description: "The project's runs, newest first.",
    args: { ...t.arg.connectionArgs(), filter: t.arg({ type: RunFilterInput, description: 'Which runs.' }) },
    resolve: (_root, args, { services: { db }, viewer }) =>
      readPage(db, listRuns(db, viewer.projectId, filterOf(args.filter)), args),
  }),
}));
