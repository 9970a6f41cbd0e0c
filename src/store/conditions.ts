import { type RawBuilder, type SqlBool, sql } from 'kysely';

/** All of the conditions that are given. */
export const allOf = (
  ...conditions: readonly (RawBuilder<unknown> | false | '' | null | undefined)[]
): RawBuilder<SqlBool> => sql`(${sql.join([sql`true`, ...conditions.filter(Boolean)], sql` and `)})`;

/** `column = any(...)`, which takes one parameter however many values there are. */
export const isAnyOf = (column: string, values: readonly string[]): RawBuilder<SqlBool> =>
  sql`${sql.ref(column)} = any(${[...new Set(values)]})`;
