import { type ZodType, z } from 'zod';
import { FascicleError } from '../document/fascicle-error.ts';

export { validate } from '../document/validate.ts';

export function refuse(message: string): never {
  throw new FascicleError('BAD_USER_INPUT', message);
}

/** GraphQL and query strings say "not given" with null as well. */
export const withoutNulls = (input: object): Record<string, unknown> =>
  Object.fromEntries(Object.entries(input).filter(([, value]) => value != null));

/** Writing JSON recurses, here and in the database. */
export const DEEPEST_JSON = 32;

export const isShallow = (value: unknown, levels = DEEPEST_JSON): boolean =>
  typeof value !== 'object' ||
  value === null ||
  (levels > 0 && Object.values(value).every((inner) => isShallow(inner, levels - 1)));

export const oneLine = (text: string): string => text.replace(/[\s\p{Cc}]+/gu, ' ').trim();

/** A title or a name: one line, with no control characters. */
export const line = (longest: number): ZodType<string> =>
  z.string().transform(oneLine).pipe(z.string().min(1).max(longest));

export const LONGEST_TITLE = 500;

/** A project, a key, a splitter, a table or a rule. */
export const namedSchema = z.object({ name: line(100) });
