import { found, fromGlobalId } from '../../../store/ids.ts';
import { listReferences } from '../../../store/references.ts';
import { listRuns, type Run, type RunFilter } from '../../../store/runs.ts';
import type { Difference } from '../../../workflows/references/add-details.ts';
import { filePaths } from '../../http/file-routes.ts';
import { builder } from '../builder.ts';
import { signedUrl } from '../context.ts';
import { loadReference, loadRun } from '../loaders.ts';
import { nestedPages, type PageArgs, readPage } from '../pages.ts';
import { historyBy } from './edit.ts';
import { SplitStatusEnum } from './enums.ts';
import { filterOf, ReferenceFilterInput, RunFilterInput } from './filters.ts';
import { EditConnection, ReferenceConnection, ReferenceType, RunConnection, RunType } from './refs.ts';
import { splitStatusOf } from './run.ts';

const runsOf = nestedPages<Run, PageArgs & { filter?: RunFilter | null }>('referenceId', (db, projectId, ids, args) => {
  const filter = filterOf(args.filter);
  return listRuns(db, projectId, {
    ...filter,
    referenceIds: ids.filter((id) => filter.referenceIds?.includes(id) ?? true),
  });
});

const DifferenceType = builder.objectRef<Difference>('DetailDifference').implement({
  description: 'Something sent with known bytes that was not applied. `updateReference` replaces a value.',
  fields: (t) => ({
    field: t.exposeString('field', { description: '"title", "language", or "metadata." and a key.' }),
    stored: t.string({
      description: 'The value that stays, written as JSON: `null` where a person has removed it.',
      resolve: ({ stored }) => JSON.stringify(stored),
    }),
    sent: t.string({ description: 'The value sent, written as JSON.', resolve: ({ sent }) => JSON.stringify(sent) }),
  }),
});

builder.node(ReferenceType, {
  description: 'An uploaded file. A project holds the same bytes only once.',
  id: { resolve: ({ id }) => id },
  loadWithoutCache: (id, context) => loadReference(context, id),
  fields: (t) => ({
    title: t.exposeString('title', { description: "The title given, else the file's own, else its name." }),
    language: t.exposeString('language', {
      nullable: true,
      description: 'BCP 47: the language given, else the one detected.',
    }),
    metadata: t.expose('metadata', {
      type: 'JSON',
      description: 'Free facts about it, such as its subject and grade.',
    }),
    fileName: t.exposeString('fileName', { nullable: true, description: 'The name that it was uploaded under.' }),
    contentType: t.exposeString('contentType', { description: 'Its media type.' }),
    byteSize: t.exposeFloat('byteSize', { description: 'The size of the stored file.' }),
    sha256: t.exposeString('sha256', { description: 'The hash of the bytes as they were uploaded, in hexadecimal.' }),
    pageCount: t.exposeInt('pageCount', { nullable: true, description: 'Null in a format without pages.' }),
    createdAt: t.expose('createdAt', { type: 'DateTime', description: 'When it was first uploaded.' }),
    duplicate: t.boolean({
      description: 'True in the answer to an upload of bytes that the project already held, and false anywhere else.',
      resolve: ({ duplicate }) => duplicate ?? false,
    }),
    added: t.stringList({
      description:
        'In the answer to a duplicate upload or to `addReferenceDetails`, the fields that it gained, such as "metadata.grade". Empty anywhere else.',
      resolve: ({ added }) => added ?? [],
    }),
    differences: t.field({
      type: [DifferenceType],
      description: 'In the same answers, what was sent and not applied. Empty anywhere else.',
      resolve: ({ differences }) => differences ?? [],
    }),
    fileUrl: t.string({
      description:
        'The stored file, without its password. The URL needs no key, and lasts at least an hour unless your key is revoked.',
      resolve: ({ id }, _args, context) => signedUrl(context, filePaths.reference(id)),
    }),
    splitStatus: t.field({
      type: SplitStatusEnum,
      nullable: true,
      description: "How its current run's analysis went; null until there has been one.",
      resolve: async ({ currentRunId }, _args, context) => splitStatusOf(await loadRun(context, currentRunId)),
    }),
    totalChapters: t.int({
      description: 'The chapters, lessons and surahs of its current run.',
      resolve: async ({ currentRunId }, _args, context) => (await loadRun(context, currentRunId))?.tally.chapters ?? 0,
    }),
    currentRun: t.field({
      type: RunType,
      nullable: true,
      description: 'The run that search, exports and `chapterTree` serve.',
      resolve: ({ currentRunId }, _args, context) => loadRun(context, currentRunId),
    }),
    latestRun: t.field({
      type: RunType,
      nullable: true,
      description: 'The run to review: a newer one that has yet to take over, else the current one.',
      resolve: ({ latestRunId }, _args, context) => loadRun(context, latestRunId),
    }),
    runs: t.field({
      type: RunConnection,
      description: 'Its runs, newest first.',
      args: { ...t.arg.connectionArgs(), filter: t.arg({ type: RunFilterInput, description: 'Which runs.' }) },
      resolve: runsOf,
    }),
    history: t.field({
      type: EditConnection,
      description: 'What people have done to it and to its runs, newest first.',
      args: t.arg.connectionArgs(),
      resolve: historyBy('referenceId'),
    }),
  }),
});

builder.queryFields((t) => ({
  reference: t.field({
    type: ReferenceType,
    description: 'One reference.',
    args: { id: t.arg.id({ required: true, description: "The reference's id." }) },
    resolve: async (_root, { id }, context) =>
      found(await loadReference(context, fromGlobalId('Reference', id)), 'reference'),
  }),
  references: t.field({
    type: ReferenceConnection,
    description: "The project's references, newest first.",
    args: {
      ...t.arg.connectionArgs(),
      filter: t.arg({ type: ReferenceFilterInput, description: 'Which references.' }),
    },
    resolve: (_root, args, { services: { db }, viewer }) =>
      readPage(db, listReferences(db, viewer.projectId, filterOf(args.filter)), args),
  }),
}));
