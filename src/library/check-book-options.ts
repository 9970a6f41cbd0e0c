import { FascicleError } from '../document/fascicle-error.ts';
import type { BookOptions } from '../splitting/book/book-options.ts';

/** A fault is reported under the option's name in `names`, where the caller knows it by another. */
export async function checkBookOptions(options: object, names: Record<string, string> = {}): Promise<BookOptions> {
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  // Loading zod is a good part of a cold start.
  if (given.length === 0) return {};
  const { bookOptionsSchema } = await import('../splitting/book/book-options.ts');
  const { data, error } = bookOptionsSchema.safeParse(Object.fromEntries(given));
  if (data) return data;
  const faults = error.issues.map(({ path: [option], message }) =>
    typeof option === 'string' ? `${names[option] ?? option}: ${message}.` : `${message}.`,
  );
  throw new FascicleError('BAD_USER_INPUT', faults.join('\n'));
}
