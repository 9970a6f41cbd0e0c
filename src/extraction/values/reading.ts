/** A stretch of text that has the form of a value. Offsets count UTF-16 units. */
export interface Reading {
  readonly start: number;
  readonly end: number;
  /** What it can mean: one value, several where it is ambiguous, none where it is impossible. */
  readonly values: readonly string[];
}

/** How one document writes its values; null where it does not show. */
export interface Conventions {
  readonly decimalMark: '.' | ',' | null;
  /** The mark that groups thousands in the document's language. It counts only where no number shows the marks. */
  readonly usualGrouping: '.' | ',' | null;
  readonly dateOrder: 'DMY' | 'MDY' | null;
  /** The currencies that the document names, then those of its addresses. They say which dollar `$` is. */
  readonly currencies: readonly (readonly string[])[];
}

export const NO_CONVENTIONS: Conventions = { decimalMark: null, usualGrouping: null, dateOrder: null, currencies: [] };
