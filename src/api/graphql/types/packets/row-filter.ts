import type { Operator } from '../../../../store/packets/list-rows.ts';
import type { RowState } from '../../../../store/packets/model.ts';
import { builder, enumOf } from '../../builder.ts';
import { traitFields } from '../filters.ts';

export const RowStateEnum = enumOf<RowState>('RowState', 'Where a row stands.', {
  STAGED: "It comes from an edit, and waits for that edit's other results. No list shows it.",
  WAITING: 'It waits for its parent to come, or to be accepted.',
  HELD: 'It waits for a person; `flags` says why.',
  ACCEPTED: "It is in its table, once its run is the reference's current one.",
  REJECTED: 'A person rejected it, or its parent.',
});

const OperatorEnum = enumOf<Operator>('RowOperator', 'How a column is compared, by its type.', {
  EQ: 'Equal. This is the default.',
  NE: 'Not equal, or null.',
  LT: 'Less, or earlier.',
  LTE: 'At most.',
  GT: 'More, or later.',
  GTE: 'At least.',
  CONTAINS: 'Has this text in it, whatever the case.',
  IS_NULL: 'Has no value.',
  IS_NOT_NULL: 'Has a value.',
});

const ConditionInput = builder.inputType('RowCondition', {
  description: "A test of one of a row's values.",
  fields: (t) => ({
    column: t.string({ required: true, description: "The column's name." }),
    operator: t.field({ type: OperatorEnum, description: 'The comparison.' }),
    value: t.string({ description: 'As `values` would show it, such as "2027-01-31", "12.50" or "true".' }),
  }),
});

export const RowFilterInput = builder.inputType('RowFilter', {
  description: "Narrows a table's rows. All that is given must hold.",
  fields: (t) => ({
    ...traitFields(t),
    state: t.field({ type: [RowStateEnum], description: 'In one of these states; by default ACCEPTED.' }),
    needsReview: t.boolean({ description: 'Whether it needs review.' }),
    where: t.field({ type: [ConditionInput], description: 'At most 20 tests of its values.' }),
  }),
});

export const RowQueueFilterInput = builder.inputType('RowQueueFilter', {
  description: 'Narrows the rows that need review. All that is given must hold.',
  fields: traitFields,
});
