import { pagesIn } from '../../../../document/span.ts';
import { found, fromGlobalId } from '../../../../store/ids.ts';
import { listRowReviewQueue, listRowsBy, listTableRows } from '../../../../store/packets/list-rows.ts';
import type { Origin } from '../../../../store/packets/model.ts';
import type { Row } from '../../../../store/packets/rows.ts';
import { flagsOfRow } from '../../../../workflows/rows/judge-row.ts';
import { rowFilterOf } from '../../../../workflows/rows/row-filter.ts';
import { type ColumnNames, columnNamesOf, everyColumn, valuesOf } from '../../../../workflows/tables/column-names.ts';
import { builder } from '../../builder.ts';
import type { Context } from '../../context.ts';
import {
  loadOrigin,
  loadReference,
  loadRevision,
  loadRevisions,
  loadRow,
  loadRun,
  loadSection,
  loadTable,
} from '../../loaders.ts';
import { nestedPages, type PageArgs, type PagesResolver, readPage } from '../../pages.ts';
import { filterOf } from '../filters.ts';
import { ReferenceType, RunType } from '../refs.ts';
import { RowConnection, RowType, SectionType, TableRevisionType, TableType } from './refs.ts';
import { RoutingDecisionType } from './routing.ts';
import { RowFilterInput, RowQueueFilterInput, RowStateEnum } from './row-filter.ts';
import { RowSourceType } from './row-source.ts';
import { PageSpanType } from './section-cut.ts';

export const rowsBy = (column: 'segmentId' | 'runId' | 'parentId'): PagesResolver<Row, PageArgs> =>
  nestedPages<Row, PageArgs>(column, (db, projectId, ids) => listRowsBy(db, projectId, column, ids));

const originOf = async (context: Context, { contentId }: Row): Promise<Origin> =>
  found((await loadOrigin(context, contentId))?.origin, 'row');

/** Worked out once for all the rows of a table in a request. */
const namesByRevisions = new WeakMap<object, ColumnNames>();

export async function columnNamesIn(context: Context, tableId: string): Promise<ColumnNames> {
  const revisions = await loadRevisions(context, tableId);
  const names = namesByRevisions.get(revisions) ?? columnNamesOf(revisions);
  namesByRevisions.set(revisions, names);
  return names;
}

builder.node(RowType, {
  description: 'A row of a table, with all that led to it.',
  id: { resolve: ({ id }) => id },
  loadWithoutCache: (id, context) => loadRow(context, id),
  fields: (t) => ({
    values: t.field({
      type: 'JSON',
      description:
        "By its columns' present names: dates as YYYY-MM-DD, numbers and money as decimal strings, null where not found.",
      resolve: async ({ cells, tableId }, _args, context) => valuesOf(cells, await columnNamesIn(context, tableId)),
    }),
    sources: t.field({
      type: [RowSourceType],
      description: 'Where each value comes from, in the order of the columns.',
      async resolve(row, _args, context) {
        const [table, { spans }, names] = await Promise.all([
          loadRevision(context, row.tableRevisionId),
          originOf(context, row),
          columnNamesIn(context, row.tableId),
        ]);
        const pages = pagesIn(spans);
        return found(table, 'table').schema.columns.map(({ id, name }) => {
          const source = found(row.sources[id], 'value');
          const sectionPage = source.page && pages.indexOf(source.page) + 1;
          return { ...source, column: names.get(id) ?? name, sectionPage };
        });
      },
    }),
    position: t.exposeInt('position', { description: "Its place among its section's rows in this table, from 0." }),
    revision: t.exposeInt('revision', { description: "Rises with each of a person's edits. An edit must name it." }),
    state: t.expose('state', { type: RowStateEnum, description: 'Where it stands.' }),
    needsReview: t.exposeBoolean('needsReview', { description: 'It is flagged, and nobody has judged it.' }),
    flags: t.stringList({
      description: 'Every doubt about it or its values. An approval leaves them.',
      resolve: async (row, _args, context) => flagsOfRow(row, await columnNamesIn(context, row.tableId)),
    }),
    waitsUntil: t.expose('waitUntil', {
      type: 'DateTime',
      nullable: true,
      description: 'When it goes to review, unless its parent has come.',
    }),
    parent: t.field({
      type: RowType,
      nullable: true,
      description: 'The row of the parent table that it belongs to.',
      resolve: ({ parentId }, _args, context) => loadRow(context, parentId),
    }),
    children: t.field({
      type: RowConnection,
      description: 'The rows that belong to it, in whatever table and state.',
      args: t.arg.connectionArgs(),
      resolve: rowsBy('parentId'),
    }),
    duplicateOf: t.field({
      type: RowType,
      nullable: true,
      description: 'The row whose key it repeats: an earlier one of its upload, or one of another.',
      resolve: ({ duplicateOfId }, _args, context) => loadRow(context, duplicateOfId),
    }),
    table: t.field({
      type: TableType,
      description: 'The table that holds it.',
      resolve: async ({ tableId }, _args, context) => found(await loadTable(context, tableId), 'table'),
    }),
    schemaRevision: t.field({
      type: TableRevisionType,
      description: 'The schema that it was extracted with.',
      resolve: async ({ tableRevisionId }, _args, context) =>
        found(await loadRevision(context, tableRevisionId), 'table'),
    }),
    pages: t.field({
      type: [PageSpanType],
      description: 'The pages of the upload that it was extracted from.',
      resolve: async (row, _args, context) => (await originOf(context, row)).spans,
    }),
    routing: t.field({
      type: RoutingDecisionType,
      description: 'The decision that sent those pages to its table.',
      resolve: async (row, _args, context) => ({ ...(await originOf(context, row)).routing, runId: row.runId }),
    }),
    section: t.field({
      type: SectionType,
      description: 'The section that it comes from.',
      resolve: async ({ segmentId }, _args, context) => found(await loadSection(context, segmentId), 'section'),
    }),
    run: t.field({
      type: RunType,
      description: 'The run that made it, which names the splitter version.',
      resolve: async ({ runId }, _args, context) => found(await loadRun(context, runId), 'run'),
    }),
    reference: t.field({
      type: ReferenceType,
      description: 'The upload that it comes from.',
      resolve: async ({ referenceId }, _args, context) => found(await loadReference(context, referenceId), 'reference'),
    }),
  }),
});

builder.objectField(TableType, 'rows', (t) =>
  t.field({
    type: RowConnection,
    description:
      'Its rows, upload by upload and in page order. `GET /tables/:id/rows.csv` and `rows.jsonl` export the same.',
    args: { ...t.arg.connectionArgs(), filter: t.arg({ type: RowFilterInput, description: 'Which rows.' }) },
    async resolve({ id, projectId }, args, context) {
      const { db } = context.services;
      const filter = rowFilterOf(args.filter ?? {}, everyColumn(await loadRevisions(context, id)));
      return readPage(db, listTableRows(db, projectId, id, filter), args);
    },
  }),
);

builder.queryFields((t) => ({
  row: t.field({
    type: RowType,
    description: 'One row.',
    args: { id: t.arg.id({ required: true, description: "The row's id." }) },
    resolve: async (_root, { id }, context) => found(await loadRow(context, fromGlobalId('Row', id)), 'row'),
  }),
  rowReviewQueue: t.field({
    type: RowConnection,
    description: 'The rows that need review across the project, upload by upload and in page order.',
    args: { ...t.arg.connectionArgs(), filter: t.arg({ type: RowQueueFilterInput, description: 'Which rows.' }) },
    resolve: (_root, args, { services: { db }, viewer }) =>
      readPage(db, listRowReviewQueue(db, viewer.projectId, filterOf(args.filter)), args),
  }),
}));
