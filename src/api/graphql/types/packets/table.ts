import { found, fromGlobalId } from '../../../../store/ids.ts';
import { listTables } from '../../../../store/packets/data-tables.ts';
import { defineTable, deleteTable } from '../../../../workflows/tables/save-table.ts';
import { builder } from '../../builder.ts';
import { connectionOf } from '../../connection.ts';
import { requireRole } from '../../context.ts';
import { loadRevision, loadRevisions, loadTable } from '../../loaders.ts';
import { readPage } from '../../pages.ts';
import { ColumnInput, ColumnObject, columnsOf, RowPerEnum } from '../column.ts';
import { TableRevisionType, TableType } from './refs.ts';

const ABOUT = {
  name: 'Unique in the project.',
  description: 'What it holds.',
  rowPer: 'What a row stands for; by default a document.',
  key: 'The columns that tell rows apart. They are required, and a second row with the same values is flagged.',
  parentColumns: "This table's columns that hold the parent's key, in that key's order.",
};

builder.node(TableType, {
  description: 'Holds extracted rows. Editing it adds a revision.',
  id: { resolve: ({ id }) => id },
  loadWithoutCache: (id, context) => loadTable(context, id),
  fields: (t) => ({
    name: t.exposeString('name', { description: ABOUT.name }),
    latestRevision: t.field({
      type: TableRevisionType,
      description: 'The schema that new runs use.',
      resolve: async ({ id }, _args, context) => found((await loadRevisions(context, id))[0], 'table'),
    }),
    revisions: t.field({
      type: [TableRevisionType],
      description: 'All of its schemas, newest first.',
      resolve: ({ id }, _args, context) => loadRevisions(context, id),
    }),
  }),
});

builder.node(TableRevisionType, {
  description: "A table's schema. It never changes.",
  id: { resolve: ({ id }) => id },
  loadWithoutCache: (id, context) => loadRevision(context, id),
  fields: (t) => ({
    number: t.exposeInt('number', { description: 'From 1, within its table.' }),
    createdAt: t.expose('createdAt', { type: 'DateTime', description: 'When it was saved.' }),
    description: t.string({ description: ABOUT.description, resolve: ({ schema }) => schema.description }),
    rowPer: t.field({ type: RowPerEnum, description: ABOUT.rowPer, resolve: ({ schema }) => schema.rowPer }),
    columns: t.field({ type: [ColumnObject], description: 'In order.', resolve: ({ schema }) => schema.columns }),
    key: t.stringList({ description: ABOUT.key, resolve: ({ schema }) => schema.key }),
    parent: t.field({
      type: TableType,
      nullable: true,
      description: 'The table whose rows its own belong to.',
      resolve: ({ schema }, _args, context) => loadTable(context, schema.parent?.tableId ?? null),
    }),
    parentColumns: t.stringList({
      description: ABOUT.parentColumns,
      resolve: ({ schema }) => schema.parent?.columns ?? [],
    }),
  }),
});

const TABLE_ID = { required: true, description: "The table's id." } as const;

builder.queryFields((t) => ({
  table: t.field({
    type: TableType,
    description: 'One table.',
    args: { id: t.arg.id(TABLE_ID) },
    resolve: async (_root, { id }, context) => found(await loadTable(context, fromGlobalId('Table', id)), 'table'),
  }),
  tables: t.field({
    type: connectionOf(TableType, 'tables'),
    description: "The project's tables, oldest first.",
    args: t.arg.connectionArgs(),
    resolve: (_root, args, { services: { db }, viewer }) => readPage(db, listTables(db, viewer.projectId), args),
  }),
}));

const ParentInput = builder.inputType('TableParentInput', {
  description: 'How a row finds its parent.',
  fields: (t) => ({
    tableId: t.id({ required: true, description: 'The parent table. It must have a key.' }),
    columns: t.stringList({ required: true, description: ABOUT.parentColumns }),
  }),
});

const TableInput = builder.inputType('TableInput', {
  description: 'A table, whole: what is left out takes its default.',
  fields: (t) => ({
    name: t.string({ required: true, description: ABOUT.name }),
    description: t.string({ description: ABOUT.description }),
    rowPer: t.field({ type: RowPerEnum, description: ABOUT.rowPer }),
    columns: t.field({ type: [ColumnInput], required: true, description: 'In order.' }),
    key: t.stringList({ description: ABOUT.key }),
    parent: t.field({ type: ParentInput, description: 'The table whose rows its own belong to.' }),
  }),
});

const tableOf = ({ columns, parent, ...rest }: typeof TableInput.$inferInput): object => ({
  ...rest,
  columns: columnsOf(columns),
  parent: parent && { ...parent, tableId: fromGlobalId('Table', parent.tableId) },
});

builder.mutationFields((t) => ({
  createTable: t.field({
    type: TableType,
    description: 'Makes a table with its first revision. Role: ADMIN.',
    args: { input: t.arg({ type: TableInput, required: true, description: 'The table.' }) },
    resolve: (_root, { input }, context) =>
      defineTable(context.services, requireRole(context, 'ADMIN').projectId, tableOf(input)),
  }),
  updateTable: t.field({
    type: TableType,
    description:
      'Adds a revision. Rows, and runs that have started, keep theirs, but show a renamed column under its new name. The key is fixed while the table has rows or child tables. Role: ADMIN.',
    args: {
      id: t.arg.id(TABLE_ID),
      revision: t.arg.int({
        required: true,
        description: 'The number of its newest revision. Any other gets CONFLICT.',
      }),
      input: t.arg({ type: TableInput, required: true, description: 'The table.' }),
    },
    resolve: (_root, { id, revision, input }, context) =>
      defineTable(context.services, requireRole(context, 'ADMIN').projectId, tableOf(input), {
        id: fromGlobalId('Table', id),
        revision,
      }),
  }),
  deleteTable: t.id({
    description: 'Deletes a table that has no rows, rules or child tables, and returns its id. Role: ADMIN.',
    args: { id: t.arg.id(TABLE_ID) },
    async resolve(_root, { id }, context) {
      await deleteTable(context.services, requireRole(context, 'ADMIN').projectId, fromGlobalId('Table', id));
      return id;
    },
  }),
}));
