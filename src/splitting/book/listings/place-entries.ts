import { bestOf, groupBy } from '../../../document/collections.ts';
import type { Book } from '../book.ts';
import { type Heading, inPageOrder } from '../headings/heading.ts';
import { isMarked, type Label } from '../label.ts';
import type { Entry, Listing, Placement } from './entry.ts';
import { type Expectation, learntPages, statedPages } from './expected-pages.ts';
import { heaviestChain } from './heaviest-chain.ts';
import { indexTitles, pairSimilarity, pairsOf } from './title-index.ts';

interface Option extends Placement {
  readonly weight: number;
}

/** On the page that an entry points to, a loose likeness of titles is enough; elsewhere it must be close. */
const SAME_TITLE_ON_PAGE = 0.45;
const SAME_TITLE = 0.7;
const NEAR_PAGES = 2;

/** A match this heavy on the page that an entry points to ends the search. */
const SETTLED_WEIGHT = 4;

/** A match this heavy is believed even out of order. */
const SURE_WEIGHT = 3.5;

/** "Lesson 1" comes back in every unit; no more of its headings than this are tried. */
const MAX_SAME_LABEL = 40;

const labelKey = (label: Label | null): string => (isMarked(label) ? `${label?.scheme} ${label?.number}` : '');

/** Positive where two labels name the same thing, negative where they cannot. */
function labelAgreement(a: Label | null, b: Label | null): number {
  if (!a || !b || a.number === null || b.number === null) return 0;
  if (a.scheme === b.scheme) return a.number === b.number ? (isMarked(a) ? 1.5 : 0.6) : -1;
  if ((a.kind === 'dotted') !== (b.kind === 'dotted') || (isMarked(a) && isMarked(b) && a.kind !== b.kind)) return -0.7;
  return a.number === b.number ? 0.6 : 0;
}

const prominence = (heading: Heading): number =>
  0.3 * Math.min(2, heading.size) + (heading.opensPage ? 0.2 : 0) + (heading.standsOut ? 0 : -0.6);

/** Aligns listings with a book's headings, each as one ordered sequence, so that sure entries settle doubtful ones. */
export function createPlacer(book: Book, headings: readonly Heading[]): (listing: Listing) => Placement[] {
  const byPage = groupBy(headings, ({ page }) => page);
  const byLabel = groupBy(headings, ({ label }) => labelKey(label));
  const byTitle = indexTitles(headings);
  const pairs = new Map<string, ReadonlySet<string>>();
  const pairsFor = (title: string): ReadonlySet<string> =>
    pairs.get(title) ?? pairs.set(title, pairsOf(title)).get(title) ?? new Set();
  const likeness = (entry: Entry, heading: Heading): number =>
    Math.max(
      pairSimilarity(pairsFor(entry.title), pairsFor(heading.title)),
      entry.label && heading.label ? 0 : pairSimilarity(pairsFor(entry.text), pairsFor(heading.text)),
    );

  function named(entry: Entry, heading: Heading, expected: readonly number[]): Option | null {
    const distance = Math.min(...expected.map((page) => Math.abs(page - heading.page)));
    const [title, label] = [likeness(entry, heading), labelAgreement(entry.label, heading.label)];
    // A number alone names an entry only where the words do not say otherwise.
    const mayBeSame = title > 0.25 || entry.title === '' || heading.title === '' || heading.garbled || entry.garbled;
    const sameLabel = label > 1 || (label > 0 && distance === 0 && mayBeSame && entry.label?.kind !== 'letter');
    if (!sameLabel && title < (distance === 0 ? SAME_TITLE_ON_PAGE : SAME_TITLE)) return null;
    if (entry.source === 'running heads' && distance > 0) return null;
    const nearness = distance === 0 ? 1.5 : distance <= NEAR_PAGES ? 0.6 : 0;
    const weight = title + 2 * title ** 2 + label + nearness + prominence(heading);
    return { entry, page: heading.page, top: heading.top, heading, named: true, weight };
  }

  /** The entry's words on its page in the style of the body text, as a modest heading is set. */
  function inPlainText(entry: Entry, page: number): Option[] {
    const lines = book.pages[page - 1]?.lines ?? [];
    const line = lines.find(
      ({ text }) =>
        text.length < 1.3 * entry.text.length + 8 &&
        text.length > 0.7 * entry.title.length &&
        pairSimilarity(pairsFor(entry.title), pairsOf(text)) >= 0.8,
    );
    if (!line) return [];
    const size = line.size / book.furniture.bodySize;
    const { label, title, text } = entry;
    const look = {
      size,
      labelSize: size,
      measured: line.font === '',
      bold: line.bold,
      colour: line.colour,
      standsOut: false,
      garbled: false,
    };
    const heading = {
      page,
      top: line.box.top,
      label,
      title,
      text,
      sequel: '',
      titleApart: false,
      ...look,
      opensPage: lines.indexOf(line) < 2,
      followsColumn: false,
      fillsPage: false,
    };
    return [{ entry, page, top: heading.top, heading, named: true, weight: 2.5 }];
  }

  /** Where nothing bears the entry's name: the page's largest heading, or else the page alone. */
  function unnamed(entry: Entry, page: number): Option[] {
    if (page < 1 || page > book.pages.length) return [];
    const fits = (heading: Heading): boolean => heading.standsOut && labelAgreement(entry.label, heading.label) >= 0;
    const y = entry.target?.y ?? null;
    const heading = bestOf(
      (byPage.get(page) ?? []).filter(fits),
      (found) => prominence(found) + found.size - (y === null ? 0 : Math.abs(found.top - y) / 100),
    );
    const onPage = { entry, page, top: y ?? 0, heading: null, named: false, weight: 0.5 };
    return heading ? [onPage, { ...onPage, top: heading.top, heading, weight: 0.5 + prominence(heading) }] : [onPage];
  }

  function optionsFor(entry: Entry, expected: readonly number[]): Option[] {
    const onPages = expected.flatMap((page) => byPage.get(page) ?? []);
    const found = onPages.flatMap((heading) => named(entry, heading, expected) ?? []);
    if (entry.source === 'running heads' || found.some(({ weight }) => weight >= SETTLED_WEIGHT)) return found;
    const around = expected.flatMap((page) => [page - 1, page + 1].flatMap((near) => byPage.get(near) ?? []));
    const sameLabel = isMarked(entry.label) ? (byLabel.get(labelKey(entry.label)) ?? []).slice(0, MAX_SAME_LABEL) : [];
    const elsewhere = [...new Set([...around, ...byTitle(entry.title), ...sameLabel])];
    return [
      ...found,
      ...elsewhere.flatMap((heading) => named(entry, heading, expected) ?? []),
      ...expected.flatMap((page, i) => [
        ...inPlainText(entry, page),
        ...unnamed(entry, page).map((option) => ({ ...option, weight: option.weight - i / 20 })),
      ]),
    ];
  }

  function align(listing: Listing, expect: Expectation): Option[] {
    const groups = listing.map((entry) => optionsFor(entry, expect(entry)));
    // The headings that open a page count as level: a unit's label may stand below its lesson's title.
    const placeOf = ({ page, top, heading }: Option): number =>
      page * 1e5 + (!heading || heading.opensPage ? 0 : Math.round(top));
    const places = [...new Set(groups.flat().map(placeOf))].sort((a, b) => a - b);
    const positions = new Map(places.map((place, i) => [place, i + 1]));
    const weighted = groups.map((options) =>
      options.map((option) => ({
        ...option,
        position: positions.get(placeOf(option)) ?? 1,
        shared: !option.heading || option.heading.opensPage,
      })),
    );
    const chain: Option[] = heaviestChain(weighted, places.length);
    return [...chain, ...outOfOrder(groups, chain)];
  }

  return (listing) => {
    const first = align(listing, statedPages(book.furniture));
    const hasPages = listing.some(({ stated, target }) => stated && !target);
    const placed = hasPages ? align(listing, learntPages(listing, first, book.furniture)) : first;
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
