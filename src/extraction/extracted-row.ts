import type { Box } from '../document/box.ts';

/** Dates as YYYY-MM-DD, numbers and money as decimal strings, currencies as ISO 4217 codes. */
export type Value = string | boolean;

export interface ExtractedValue {
  /** Null where nothing was found, or what was found is ambiguous or unreadable. */
  readonly value: Value | null;
  /** As printed. */
  readonly text: string | null;
  /** Physical and one-based, in the whole file. */
  readonly page: number | null;
  readonly box: Box | null;
  /** Why a person should look, in sentences. */
  readonly flags: readonly string[];
}

export interface ExtractedRow {
  /** By column name, for every column. */
  readonly values: Readonly<Record<string, ExtractedValue>>;
  /** Doubts about the row as a whole, such as items that do not add up. */
  readonly flags: readonly string[];
}

export interface ExtractedTable {
  /** Exactly one for a table with a row per document. */
  readonly rows: readonly ExtractedRow[];
  /** Why the table has no rows, or may lack some. Where it has rows, each of them carries these too. */
  readonly flags: readonly string[];
}

/** The row's own flags, then those of its values under their columns' names. Any flag asks for review. */
export const flagsOf = (row: ExtractedRow): string[] => [
  ...row.flags,
  ...Object.entries(row.values).flatMap(([name, { flags }]) => flags.map((flag) => `${name}: ${flag}`)),
];

export const plainValuesOf = (row: ExtractedRow): Record<string, Value | null> =>
  Object.fromEntries(Object.entries(row.values).map(([name, { value }]) => [name, value]));
