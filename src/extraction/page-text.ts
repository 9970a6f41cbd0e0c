import type { Box } from '../document/box.ts';

/** A page as a model is shown it, and as its answers are checked. */
export interface PageText {
  /** Physical and one-based. */
  readonly page: number;
  /** From top to bottom; each holds the cells on one baseline, in reading order. */
  readonly rows: readonly (readonly { readonly text: string; readonly box: Box }[])[];
}
