import { shareOf } from '../../../document/collections.ts';
import { pagesNumbered } from '../../../pdf/furniture/folios.ts';
import type { FurnitureProfile } from '../../../pdf/furniture/furniture-profile.ts';
import type { Entry, Listing, Placement } from './entry.ts';

/** The physical pages that an entry may mean, likeliest first. */
export type Expectation = (entry: Entry) => number[];

/** A chapter's first page has no running head, and the next may bear the book's. */
const HEAD_DELAY = [0, 1, 2];

/** What an entry says by itself: its target, or the pages that bear its printed number. */
export function statedPages(furniture: FurnitureProfile): Expectation {
  return ({ source, target, stated }) => {
    if (target) return source === 'running heads' ? HEAD_DELAY.map((delay) => target.page - delay) : [target.page];
    return stated ? pagesNumbered(furniture, stated) : [];
  };
}

/**
 * What the entries around it say: the distance from printed to physical page at the nearest that were found by name.
 * This maps a book without page numbers, and one whose contents are out by some pages from a plate onward.
 */
export function learntPages(listing: Listing, found: readonly Placement[], furniture: FurnitureProfile): Expectation {
  const stated = statedPages(furniture);
  const anchors = found.filter(({ entry, named }) => named && entry.stated && !entry.stated.roman);
  const foliosHold = anchors.length < 3 || shareOf(anchors, ({ entry, page }) => stated(entry).includes(page)) > 0.5;
  const offsets = new Map(anchors.map(({ entry, page }) => [entry, page - (entry.stated?.value ?? 0)]));
  const nearest = (entries: Listing): Map<Entry, number | undefined> => {
    let offset: number | undefined;
    return new Map(
      entries.map((entry) => {
        const before = offset;
        offset = offsets.get(entry) ?? offset;
        return [entry, before];
      }),
    );
  };
  const [before, after] = [nearest(listing), nearest(listing.toReversed())];
  return (entry) => {
    const { stated: folio } = entry;
    if (entry.target || !folio || folio.roman) return stated(entry);
    const learnt = [before.get(entry), after.get(entry)].flatMap((offset) =>
      offset === undefined ? [] : [folio.value + offset],
    );
    const pages = [...(foliosHold ? stated(entry) : []), ...learnt];
    return [...new Set(pages.length > 0 ? pages : [folio.value])];
  };
}
