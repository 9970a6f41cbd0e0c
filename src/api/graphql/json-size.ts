import { FascicleError } from '../../document/fascicle-error.ts';

/** Parsing JSON and checking it against the schema take time for each value, and 4 MB can hold two million. */
export const MOST_JSON_VALUES = 100_000;

const [QUOTE, BACKSLASH, COMMA, BRACKET, BRACE] = Buffer.from('"\\,[{');

/** Refuses an operation's JSON before it is parsed, if it has too many values. */
export function checkJsonSize(text: string): void {
  if (text.length <= MOST_JSON_VALUES) return;
  let values = 0;
  let inString = false;
  for (let at = 0; at < text.length && values <= MOST_JSON_VALUES; at++) {
    const code = text.charCodeAt(at);
    if (code === QUOTE) inString = !inString;
    else if (code === BACKSLASH) at++;
    else if (!inString && (code === COMMA || code === BRACKET || code === BRACE)) values++;
  }
  if (values <= MOST_JSON_VALUES) return;
  throw new FascicleError(
    'LIMIT_EXCEEDED',
    `An operation may have ${MOST_JSON_VALUES.toLocaleString('en')} values in its variables, and this has more. Send several operations.`,
  );
}
