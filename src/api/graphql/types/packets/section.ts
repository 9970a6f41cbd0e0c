import { listSegmentEdits } from '../../../../store/edits.ts';
import { found, fromGlobalId } from '../../../../store/ids.ts';
import type { RunKind } from '../../../../store/model.ts';
import { listReviewQueue, listRunSegments, type Segment, type SegmentFilter } from '../../../../store/segments.ts';
import { filePaths } from '../../../http/file-routes.ts';
import { builder, enumOf } from '../../builder.ts';
import { signedUrl } from '../../context.ts';
import { loadContent, loadReference, loadRun, loadSection } from '../../loaders.ts';
import { nestedPages, type PageArgs, readPage } from '../../pages.ts';
import { IngestionStatusEnum, ReviewStateEnum } from '../enums.ts';
import { filterOf, traitFields } from '../filters.ts';
import { EditConnection, ReferenceType, RunType } from '../refs.ts';
import { FailureType } from '../run-parts.ts';
import { RowConnection, SectionConnection, SectionType } from './refs.ts';
import { RoutingDecisionType } from './routing.ts';
import { rowsBy } from './row.ts';
import { SectionCutInterface } from './section-cut.ts';

builder.node(SectionType, {
  description: 'One document of a packet. It is routed, extracted, corrected and retried on its own.',
  interfaces: [SectionCutInterface],
  id: { resolve: ({ id }) => id },
  loadWithoutCache: (id, context) => loadSection(context, id),
  fields: (t) => ({
    position: t.exposeInt('position', { description: "Its place among its run's sections, from 0." }),
    revision: t.exposeInt('revision', {
      description: 'Rises with every change, an approval too. An edit must name it.',
    }),
    reviewState: t.expose('reviewState', { type: ReviewStateEnum, description: 'What has been made of it.' }),
    held: t.exposeBoolean('held', { description: 'It waits for an approval or, where `routing` says so, a route.' }),
    removed: t.exposeBoolean('removed', { description: 'Its pages went to other sections, and it is in no list.' }),
    status: t.expose('status', { type: IngestionStatusEnum, description: 'Where its routing and extraction stand.' }),
    attempts: t.int({ description: 'How often a worker has taken it up.', resolve: ({ attempts }) => attempts ?? 0 }),
    error: t.expose('error', { type: FailureType, nullable: true, description: 'Why its extraction failed.' }),
    unreadPages: t.intList({
      description: 'Pages whose text could not be read.',
      resolve: ({ unreadPages }) => unreadPages ?? [],
    }),
    routing: t.field({
      type: RoutingDecisionType,
      nullable: true,
      description: 'Where this revision goes, and why; null until that is decided.',
      resolve: ({ routing, workRevision, runId }) =>
        routing?.revision === workRevision ? { ...routing, runId } : null,
    }),
    pdfUrl: t.string({
      nullable: true,
      description: 'Its own PDF, once it is routed. The URL needs no key and lasts at least an hour.',
      async resolve({ id }, _args, context) {
        const content = await loadContent(context, id);
        return content && signedUrl(context, filePaths.pdf(content.id));
      },
    }),
    rows: t.field({
      type: RowConnection,
      description: 'Its rows, in whatever table and state. After an edit, the old ones until the new are ready.',
      args: t.arg.connectionArgs(),
      resolve: rowsBy('segmentId'),
    }),
    run: t.field({
      type: RunType,
      description: 'The run that it belongs to.',
      resolve: async ({ runId }, _args, context) => found(await loadRun(context, runId), 'run'),
    }),
    reference: t.field({
      type: ReferenceType,
      description: 'The upload that it is part of.',
      resolve: async ({ referenceId }, _args, context) => found(await loadReference(context, referenceId), 'reference'),
    }),
    history: t.field({
      type: EditConnection,
      description: 'What people have done to it and to its rows, newest first.',
      args: t.arg.connectionArgs(),
      resolve: nestedPages('segmentId', listSegmentEdits),
    }),
  }),
});

const FilterInput = builder.inputType('SectionFilter', {
  description: 'Narrows a list of sections. All that is given must hold.',
  fields: (t) => ({
    ...traitFields(t),
    labels: t.stringList({ description: 'With one of these labels.' }),
    reviewState: t.field({ type: [ReviewStateEnum], description: 'In one of these review states.' }),
    needsReview: t.boolean({ description: 'Whether it needs review.' }),
    held: t.boolean({ description: 'Whether its extraction waits for that review.' }),
  }),
});

const sectionFilter = (given?: SegmentFilter | null): SegmentFilter => ({ ...filterOf(given), sections: true });

const RunKindEnum = enumOf<RunKind>('RunKind', 'What a run makes of its file.', {
  BOOK: 'Chapters, which are ingested.',
  PACKET: 'Sections, which are routed and extracted.',
});

builder.objectFields(RunType, (t) => ({
  kind: t.expose('kind', { type: RunKindEnum, description: 'Whether it has chapters or sections.' }),
  sections: t.field({
    type: SectionConnection,
    description: "A packet's sections, in the order of their starts.",
    args: { ...t.arg.connectionArgs(), filter: t.arg({ type: FilterInput, description: 'Which sections.' }) },
    resolve: nestedPages<Segment, PageArgs & { filter?: SegmentFilter | null }>('runId', (db, projectId, ids, args) =>
      listRunSegments(db, projectId, ids, sectionFilter(args.filter)),
    ),
  }),
  skippedPages: t.intList({
    description: "A packet's separator sheets and stray blank pages, which the splitter put in no section.",
    resolve: ({ analysis }) => analysis?.skippedPages ?? [],
  }),
  rows: t.field({
    type: RowConnection,
    description: 'The rows of its sections, in whatever table and state.',
    args: t.arg.connectionArgs(),
    resolve: rowsBy('runId'),
  }),
}));

builder.queryFields((t) => ({
  section: t.field({
    type: SectionType,
    description: 'One section.',
    args: { id: t.arg.id({ required: true, description: "The section's id." }) },
    resolve: async (_root, { id }, context) =>
      found(await loadSection(context, fromGlobalId('Section', id)), 'section'),
  }),
  sectionReviewQueue: t.field({
    type: SectionConnection,
    description: 'The sections that need an approval or a route, across the project: the least confident first.',
    args: { ...t.arg.connectionArgs(), filter: t.arg({ type: FilterInput, description: 'Which sections.' }) },
    resolve: (_root, args, { services: { db }, viewer }) =>
      readPage(db, listReviewQueue(db, viewer.projectId, sectionFilter(args.filter)), args),
  }),
}));
