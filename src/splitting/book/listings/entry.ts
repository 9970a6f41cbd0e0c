import type { Destination } from '../../../document/page.ts';
import type { Folio } from '../../../pdf/furniture/folios.ts';
import type { Heading } from '../headings/heading.ts';
import type { Labelled } from '../label.ts';

export type ListingSource = 'bookmarks' | 'contents' | 'running heads';

/** A heading as the book lists it elsewhere. */
export interface Entry extends Labelled {
  readonly source: ListingSource;
  /** Label and title, as listed. */
  readonly text: string;
  /** Its words cannot be trusted. */
  readonly garbled: boolean;
  /** Entries that are set alike share a level. */
  readonly level: string;
  /** Larger for entries set further in. */
  readonly indent: number;
  /** The printed page that the contents give. */
  readonly stated: Folio | null;
  /** Where a bookmark or link leads, or the first page to bear a running head. */
  readonly target: Destination | null;
}

export const levelOf = ({ source, level }: Entry): string => `${source} ${level}`;

/** Entries in the order of the book. */
export type Listing = readonly Entry[];

/** An entry found in the book. */
export interface Placement {
  readonly entry: Entry;
  readonly page: number;
  readonly top: number;
  /** Null where only the page is known. */
  readonly heading: Heading | null;
  /** Whether the heading has the entry's words or label, and does not merely stand where it points. */
  readonly named: boolean;
}
