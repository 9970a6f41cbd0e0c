const LANGUAGE_NAMES = new Intl.DisplayNames('en', { type: 'language' });

export function languageName(tag: string | null): string | null {
  if (!tag || tag === 'und') return null;
  try {
    return LANGUAGE_NAMES.of(tag) ?? tag;
  } catch {
    return tag;
  }
}

/** The languages that have a pack, as a filter's choices. */
export const LANGUAGE_FILTER = ['', 'ar', 'en', 'fr', 'de', 'it', 'pt', 'es'].map(
  (tag) => [tag, languageName(tag) ?? 'Any language'] as const,
);

export type Direction = 'ltr' | 'rtl';

export const directionOf = (language: string | null): Direction =>
  /^(ar|fa|he|ur|ps)\b/i.test(language ?? '') ? 'rtl' : 'ltr';

/** Keeps its own direction inside a longer line, as `<bdi>` does. */
export const isolated = (text: string): string => text && `\u2068${text}\u2069`;
