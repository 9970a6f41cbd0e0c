/** A passage of one chapter, sized for retrieval. */
export interface Chunk {
  /** Markdown. */
  readonly text: string;
  /** The headings that it stands under within its chapter, outermost first. */
  readonly headings: readonly string[];
  /** Physical, one-based and inclusive; null in a format without pages. */
  readonly pageStart: number | null;
  readonly pageEnd: number | null;
  /** The same pages as the book numbers them, where it does. */
  readonly printedPageStart: string | null;
  readonly printedPageEnd: string | null;
}
