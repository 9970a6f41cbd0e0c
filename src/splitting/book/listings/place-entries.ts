import { bestOf, groupBy } from '../../../document/collections.ts';
import type { Book } from '../book.ts';
import { type Heading, inPageOrder } from '../headings/heading.ts';
import type { Listing, Placement } from './entry.ts';
import { EntryOptions, labelAgreement, type Option } from './entry-options.ts';
import { type Expectation, learntPages, statedPages } from './expected-pages.ts';
import { heaviestChain } from './heaviest-chain.ts';

/** A match this heavy is believed even out of order. */
const SURE_WEIGHT = 3.5;

/** In points: more than any page. */
const PAGE_HEIGHT = 1e5;

/** The headings that open a page count as level: a unit's label may stand below its lesson's title. */
const isAtHead = ({ heading }: Option): boolean => !heading || heading.opensPage;
const placeOf = (option: Option): number => option.page * PAGE_HEIGHT + (isAtHead(option) ? 0 : Math.round(option.top));

/** Picks at most one option from each entry's group, so that they stand in the entries' order and weigh most. */
function align(groups: readonly Option[][]): Option[] {
  const places = [...new Set(groups.flat().map(placeOf))].sort((a, b) => a - b);
  const positions = new Map(places.map((place, i) => [place, i + 1]));
  const positioned = groups.map((options) =>
    options.map((option) => ({ ...option, position: positions.get(placeOf(option)) ?? 1, shared: isAtHead(option) })),
  );
  const chain: Option[] = heaviestChain(positioned, places.length);
  return [...chain, ...outOfOrder(groups, chain)];
}

/** Aligns listings with a book's headings, each as one ordered sequence, so that sure entries settle doubtful ones. */
export function createPlacer(book: Book, headings: readonly Heading[]): (listing: Listing) => Placement[] {
  const options = new EntryOptions(book, headings);
  return (listing) => {
    const alignTo = (expect: Expectation): Option[] => align(listing.map((entry) => options.for(entry, expect(entry))));
    const first = alignTo(statedPages(book.furniture));
    const hasPages = listing.some(({ stated, target }) => stated && !target);
    const placed = hasPages ? alignTo(learntPages(listing, first, book.furniture)) : first;
    return oneEntryEach(placed).sort(inPageOrder);
  };
}

/** A heading with both the label and the title of an entry is that entry, even in a book bound out of order. */
function outOfOrder(groups: readonly Option[][], chain: readonly Option[]): Option[] {
  const named = new Set(chain.flatMap(({ entry, named }) => (named ? [entry] : [])));
  const isSure = ({ entry, heading, weight }: Option): boolean =>
    !named.has(entry) && labelAgreement(entry.label, heading?.label ?? null) > 0 && weight >= SURE_WEIGHT;
  return groups.flatMap((options) => bestOf(options.filter(isSure), ({ weight }) => weight) ?? []);
}

/** Gives each entry its best place and each heading to its best entry; one that loses its heading keeps the page. */
function oneEntryEach(options: readonly Option[]): Placement[] {
  const best = (rivals: Option[]): Option[] => [bestOf(rivals, ({ weight }) => weight) ?? []].flat();
  const placed = [...groupBy(options, ({ entry }) => entry).values()].flatMap(best);
  const winners = new Set([...groupBy(placed, ({ heading }) => heading).values()].flatMap(best));
  return placed.map((option) => (winners.has(option) ? option : { ...option, heading: null, named: false }));
}
