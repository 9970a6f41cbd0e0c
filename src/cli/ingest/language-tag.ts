import { foldedWords, squash } from '../../document/fold.ts';
import { PACKS } from '../../document/language/packs.ts';
import { bookOptionsSchema } from '../../splitting/book/book-options.ts';

const TAGS = PACKS.map(({ tag }) => tag);

/** Each pack's language as each of them names it: French, français, الفرنسية. */
const BY_NAME = new Map(
  TAGS.flatMap((speaker) => {
    const names = new Intl.DisplayNames(speaker, { type: 'language' });
    return TAGS.map((tag) => [squash(names.of(tag) ?? tag), tag] as const);
  }),
);

/** The BCP 47 tag for a language as a person writes it, or null. */
export function languageTag(text: string): string | null {
  const named = BY_NAME.get(squash(text));
  if (named) return named;
  const tag = bookOptionsSchema.shape.language.safeParse(foldedWords(text).join('-')).data;
  try {
    return Intl.getCanonicalLocales(tag)[0] ?? null;
  } catch {
    return null;
  }
}
