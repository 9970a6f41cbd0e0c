/** Pages that the book numbers in one sequence: `printed = step × physical + shift`. */
export interface FolioRun {
  /** Physical, one-based and inclusive. */
  readonly from: number;
  readonly to: number;
  readonly roman: boolean;
  /** 2 where each page of the file is a spread of two. */
  readonly step: 1 | 2;
  readonly shift: number;
}

/** A strip of the margin that holds running heads or feet. */
export interface Band {
  readonly edge: 'top' | 'bottom';
  /** Points from that edge to the middle of its lines. */
  readonly distance: number;
  /** The font size of its lines: a heading that stands as high on its page is larger. */
  readonly size: number;
  /** The squashed words, without digits, that come back in it from page to page. */
  readonly heads: readonly string[];
}

/** A line that stands in one place on most pages. Elsewhere, as on the cover, its words are text. */
export interface Stamp {
  /** Squashed. */
  readonly text: string;
  readonly top: number;
}

/** What recurs around the text of a book's pages. Plain data, stored with the pages. */
export interface FurnitureProfile {
  /** The font size of most of the text. */
  readonly bodySize: number;
  /** In page order. */
  readonly folios: readonly FolioRun[];
  readonly bands: readonly Band[];
  readonly stamps: readonly Stamp[];
  /** The places of the images that decorate the pages' edges. */
  readonly ornaments: readonly string[];
}
