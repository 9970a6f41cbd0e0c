import type { PageSpan } from '../../document/span.ts';

/** The label of what fits no type. */
export const OTHER = 'other';

export interface Section {
  /** The name of its type. */
  readonly label: string;
  /** The number that its document goes by, as printed. */
  readonly identifier: string | null;
  /** In order, and not always adjacent. */
  readonly spans: readonly [PageSpan, ...PageSpan[]];
  /** From 0 to 1: that of its most doubtful boundary. */
  readonly confidence: number;
  readonly needsReview: boolean;
  /** The evidence, as a person would put it. */
  readonly reasons: readonly string[];
}

export interface PacketSplit {
  /** BCP 47; `und` where it cannot be told. */
  readonly language: string;
  readonly pageCount: number;
  /** In the order of their starts. */
  readonly sections: readonly Section[];
  /** Separator sheets, and blank pages that follow no document. Every other page is in a section. */
  readonly skippedPages: readonly number[];
  readonly unreadPages: readonly number[];
  /** Pages where letters may be wrong or missing, because a font could not be fully deciphered. */
  readonly doubtfulPages: readonly number[];
}
