import { fromGlobalId } from '../../../../store/ids.ts';
import type { Seen } from '../../../../workflows/review/apply-edit.ts';
import { approveRows, correctRow, rejectRows } from '../../../../workflows/rows/edit-rows.ts';
import { builder } from '../../builder.ts';
import { requireRole } from '../../context.ts';
import { revisionInputOf, seenAs } from '../revision-input.ts';
import { RowType } from './refs.ts';

const RowRevisionInput = revisionInputOf('Row');

const seenOf = (row: Seen): Seen => seenAs('Row', row);

const ROWS = 'Of any runs and tables. If one is stale, none is changed.';

builder.mutationFields((t) => ({
  approveRows: t.field({
    type: [RowType],
    description: 'Accepts rows whatever their flags. One that has no parent is accepted without. Role: REVIEWER.',
    args: { rows: t.arg({ type: [RowRevisionInput], required: true, description: ROWS }) },
    resolve: (_root, { rows }, context) =>
      approveRows(context.services, requireRole(context, 'REVIEWER'), rows.map(seenOf)),
  }),
  rejectRows: t.field({
    type: [RowType],
    description: 'Takes rows out of their tables, and their children with them. Role: REVIEWER.',
    args: { rows: t.arg({ type: [RowRevisionInput], required: true, description: ROWS }) },
    resolve: (_root, { rows }, context) =>
      rejectRows(context.services, requireRole(context, 'REVIEWER'), rows.map(seenOf)),
  }),
  correctRow: t.field({
    type: RowType,
    description:
      "Sets values, or picks a parent. A row with no flag left is accepted, and its upload's rows that belong to it take a new key with it. Role: REVIEWER.",
    args: {
      row: t.arg({ type: RowRevisionInput, required: true, description: 'The row to correct.' }),
      values: t.arg({ type: 'JSON', description: 'By column name. The others stay, and null empties one.' }),
      parentId: t.arg.id({ description: 'One of several rows that have the key that it names.' }),
    },
    resolve: (_root, { row, values, parentId }, context) =>
      correctRow(context.services, requireRole(context, 'REVIEWER'), seenOf(row), {
        values: values ?? {},
        parentId: parentId ? fromGlobalId('Row', parentId) : null,
      }),
  }),
}));
