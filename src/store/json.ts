/** `JSON.stringify` spells NUL and lone surrogates, and only those, as these escapes. PostgreSQL refuses both. */
const ESCAPE = /\\(?:(u0000)|(ud[89a-f][\da-f]{2})|.)/g;

/** A value for a jsonb column. */
export function toJson(value: unknown): string {
  const json = JSON.stringify(value);
  if (!json.includes('\\u')) return json;
  return json.replace(ESCAPE, (escaped, nul, surrogate) => (nul ? '' : surrogate ? '\ufffd' : escaped));
}
