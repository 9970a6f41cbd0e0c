/** A stretch of a paged file. */
export interface PageSpan {
  readonly kind: 'pages';
  /** Physical, one-based and inclusive. */
  readonly pageStart: number;
  readonly pageEnd: number;
  /** The top of the span's first line, in points from the top of its page; null where it starts with the page. */
  readonly yStart: number | null;
  /** The top of the first line after the span; null where it ends with the page. */
  readonly yEnd: number | null;
}

/** A stretch of a file that has no pages, by its top-level blocks: zero-based and inclusive. */
export interface BlockSpan {
  readonly kind: 'blocks';
  readonly blockStart: number;
  readonly blockEnd: number;
}

export type Span = PageSpan | BlockSpan;

/** The physical pages that spans touch, each once. */
export const pagesIn = (spans: readonly PageSpan[]): number[] => [
  ...new Set(
    spans.flatMap(({ pageStart, pageEnd }) => Array.from({ length: pageEnd - pageStart + 1 }, (_, i) => pageStart + i)),
  ),
];
