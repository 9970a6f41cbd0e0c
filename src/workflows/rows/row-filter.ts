import { z } from 'zod';
import { normaliseCorrection } from '../../extraction/values/normalise.ts';
import { fromGlobalId } from '../../store/ids.ts';
import { type CellCondition, OPERATORS, type RowFilter } from '../../store/packets/list-rows.ts';
import type { TableSchema } from '../../store/packets/model.ts';
import { columnNamed } from '../tables/table-schema.ts';
import { refuse, validate, withoutNulls } from '../validate.ts';

type Columns = TableSchema['columns'];

const conditionSchema = z.strictObject({
  column: z.string(),
  operator: z.enum(OPERATORS).nullish(),
  value: z.union([z.string(), z.number(), z.boolean()]).nullish(),
});

const filterSchema = z.strictObject({
  referenceIds: z.array(z.string().transform((id) => fromGlobalId('Reference', id))).optional(),
  language: z
    .string()
    .regex(/^[\w-]+$/, 'must be a BCP 47 tag, such as "fr"')
    .optional(),
  metadata: z.record(z.string(), z.unknown()).optional(),
  state: z.array(z.enum(['STAGED', 'WAITING', 'HELD', 'ACCEPTED', 'REJECTED'])).optional(),
  needsReview: z.boolean().optional(),
  where: z.array(conditionSchema).max(20).default([]),
});

function conditionOf(given: z.infer<typeof conditionSchema>, columns: Columns): CellCondition {
  const column = columnNamed({ columns }, given.column);
  const operator = given.operator ?? 'EQ';
  const about = { column: column.id, operator, numeric: column.type === 'NUMBER' || column.type === 'MONEY' };
  if (operator === 'IS_NULL' || operator === 'IS_NOT_NULL') return { ...about, value: null };
  const value =
    operator === 'CONTAINS'
      ? given.value?.toString()
      : normaliseCorrection(given.value ?? null, { ...column, required: false, pattern: null });
  return { ...about, value: value ?? refuse(`${operator} on "${column.name}" needs a value. For none, use IS_NULL.`) };
}

/** A caller's filter, from GraphQL or from an export's query string, with its values in their columns' forms. */
export function rowFilterOf(given: object, columns: Columns): RowFilter {
  const { where, ...rest } = validate(filterSchema, withoutNulls(given));
  return { ...rest, where: where.map((condition) => conditionOf(condition, columns)) };
}
