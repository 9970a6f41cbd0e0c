/** `JSON.stringify` spells NUL and lone surrogates, and only those, as these escapes. PostgreSQL refuses both. */
const ESCAPE = /\\(?:(u0000)|(ud[89a-f][\da-f]{2})|.)/g;

/** A value for a jsonb column. */
export const toJson = (value: unknown): string =>
  JSON.stringify(value).replace(ESCAPE, (escaped, nul, surrogate) => (nul ? '' : surrogate ? '\ufffd' : escaped));
