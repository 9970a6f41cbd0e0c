import type { Column } from './column.ts';
import type { ExtractedValue } from './extracted-row.ts';
import type { Snippet } from './sheet.ts';
import { normalise } from './values/normalise.ts';
import type { Conventions } from './values/reading.ts';

const MISSING = 'It is required, and was not found.';

/** What a column holds, given the text that was found for it. */
export function columnValue(
  column: Column,
  found: Snippet | null | undefined,
  conventions: Conventions,
  doubts: readonly string[] = [],
): ExtractedValue {
  const normalised = normalise(found?.text ?? '', column.type, conventions);
  const flags = [...normalised.flags, ...doubts];
  if (normalised.value === null && column.required && normalised.flags.length === 0) flags.push(MISSING);
  return {
    value: normalised.value,
    text: found?.text ?? null,
    page: found?.page ?? null,
    box: found?.box ?? null,
    flags,
  };
}
