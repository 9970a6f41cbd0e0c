import { type FieldNames, validate } from '../document/validate.ts';
import type { BookOptions } from '../splitting/book/book-options.ts';

export async function checkBookOptions(options: object, names?: FieldNames): Promise<BookOptions> {
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  // Loading zod is a good part of a cold start.
  if (given.length === 0) return {};
  const { bookOptionsSchema } = await import('../splitting/book/book-options.ts');
  return validate(bookOptionsSchema, Object.fromEntries(given), names);
}
