import { bestOf, groupBy } from '../../../document/collections.ts';
import { isMeasured, type Line } from '../../../document/page.ts';
import type { Book } from '../book.ts';
import type { Heading } from '../headings/heading.ts';
import { isMarked, type Label } from '../label.ts';
import type { Entry, Placement } from './entry.ts';
import { indexTitles, pairSimilarity, pairsOf } from './title-index.ts';

/** A place that an entry may mean, and how likely that is. */
export interface Option extends Placement {
  readonly weight: number;
}

/** On the page that an entry points to, a loose likeness of titles is enough; elsewhere it must be close. */
const SAME_TITLE = { onPage: 0.45, elsewhere: 0.7, inPlainText: 0.8, underSameNumber: 0.25 };
const NEAR_PAGES = 2;

/** What an option gains from each sign. Titles that are wholly alike give 3. */
const PLACE = { onPage: 1.5, near: 0.6, inPlainText: 2.5, pageAlone: 0.5, eachLessLikelyPage: -0.05 };
const LABEL = { sameMarker: 1.5, sameNumber: 0.6, otherKind: -0.7, otherNumber: -1 };
const LOOK = { eachBodySize: 0.3, opensPage: 0.2, plain: -0.6 };

/** A match this heavy on the page that an entry points to ends the search. */
const SETTLED_WEIGHT = 4;

/** "Lesson 1" comes back in every unit; no more of its headings than this are tried. */
const MAX_SAME_LABEL = 40;

/** A heading this many points from where a link leads is as unlikely as one that is a body size smaller. */
const LINK_REACH = 100;

const labelKey = (label: Label | null): string => (isMarked(label) ? `${label?.scheme} ${label?.number}` : '');

/** Positive where two labels name the same thing, negative where they cannot. */
export function labelAgreement(a: Label | null, b: Label | null): number {
  if (!a || !b || a.number === null || b.number === null) return 0;
  const isSame = a.number === b.number;
  if (a.scheme === b.scheme) return !isSame ? LABEL.otherNumber : isMarked(a) ? LABEL.sameMarker : LABEL.sameNumber;
  const kindsDiffer =
    (a.kind === 'dotted') !== (b.kind === 'dotted') || (isMarked(a) && isMarked(b) && a.kind !== b.kind);
  return kindsDiffer ? LABEL.otherKind : isSame ? LABEL.sameNumber : 0;
}

const prominence = ({ size, opensPage, standsOut }: Heading): number =>
  LOOK.eachBodySize * Math.min(2, size) + (opensPage ? LOOK.opensPage : 0) + (standsOut ? 0 : LOOK.plain);

/** In multiples of an entry's length, with so many letters more for a label that the entry lacks. */
const LENGTH = { least: 0.7, most: 1.3, label: 8 };

/** Long enough for the entry's title, and not much longer than its whole text. */
const isAsLong = ({ text }: Line, entry: Entry): boolean =>
  text.length > LENGTH.least * entry.title.length && text.length < LENGTH.most * entry.text.length + LENGTH.label;

/** Finds the places in a book that an entry may mean. */
export class EntryOptions {
  readonly #book: Book;
  readonly #byPage: ReadonlyMap<number, Heading[]>;
  readonly #byLabel: ReadonlyMap<string, Heading[]>;
  readonly #byTitle: (title: string) => Heading[];
  readonly #pairs = new Map<string, ReadonlySet<string>>();

  constructor(book: Book, headings: readonly Heading[]) {
    this.#book = book;
    this.#byPage = groupBy(headings, ({ page }) => page);
    this.#byLabel = groupBy(headings, ({ label }) => labelKey(label));
    this.#byTitle = indexTitles(headings);
  }

  /** `expected` holds the pages that the entry points to, likeliest first. */
  for(entry: Entry, expected: readonly number[]): Option[] {
    const headingsOn = (page: number): Heading[] => this.#byPage.get(page) ?? [];
    const named = (heading: Heading): Option[] => this.#named(entry, heading, expected);
    const found = expected.flatMap(headingsOn).flatMap(named);
    if (entry.source === 'running heads' || found.some(({ weight }) => weight >= SETTLED_WEIGHT)) return found;

    const around = expected.flatMap((page) => [page - 1, page + 1]).flatMap(headingsOn);
    const sameLabel = (isMarked(entry.label) && this.#byLabel.get(labelKey(entry.label))) || [];
    const elsewhere = new Set([...around, ...this.#byTitle(entry.title), ...sameLabel.slice(0, MAX_SAME_LABEL)]);
    const unnamed = expected.flatMap((page, rank) => [
      ...this.#inPlainText(entry, page),
      ...this.#unnamed(entry, page, PLACE.pageAlone + rank * PLACE.eachLessLikelyPage),
    ]);
    return [...found, ...[...elsewhere].flatMap(named), ...unnamed];
  }

  #pairsOf(title: string): ReadonlySet<string> {
    const pairs = this.#pairs.get(title) ?? pairsOf(title);
    this.#pairs.set(title, pairs);
    return pairs;
  }

  #likeness(entry: Entry, heading: Heading): number {
    const of = (a: string, b: string): number => pairSimilarity(this.#pairsOf(a), this.#pairsOf(b));
    return Math.max(of(entry.title, heading.title), entry.label && heading.label ? 0 : of(entry.text, heading.text));
  }

  #named(entry: Entry, heading: Heading, expected: readonly number[]): Option[] {
    const distance = Math.min(...expected.map((page) => Math.abs(page - heading.page)));
    const isOnPage = distance === 0;
    if (entry.source === 'running heads' && !isOnPage) return [];
    const title = this.#likeness(entry, heading);
    const label = labelAgreement(entry.label, heading.label);
    // A number alone names an entry only where the words do not say otherwise.
    const lacksWords = entry.title === '' || heading.title === '' || heading.garbled || entry.garbled;
    const hasSameNumber = label > 0 && isOnPage && entry.label?.kind !== 'letter';
    const isNamed =
      label === LABEL.sameMarker ||
      (hasSameNumber && (lacksWords || title > SAME_TITLE.underSameNumber)) ||
      title >= (isOnPage ? SAME_TITLE.onPage : SAME_TITLE.elsewhere);
    if (!isNamed) return [];
    const nearness = isOnPage ? PLACE.onPage : distance <= NEAR_PAGES ? PLACE.near : 0;
    const weight = title + 2 * title ** 2 + label + nearness + prominence(heading);
    return [{ entry, page: heading.page, top: heading.top, heading, named: true, weight }];
  }

  /** The entry's words on its page in the style of the body text, as a modest heading is set. */
  #inPlainText(entry: Entry, page: number): Option[] {
    const lines = this.#book.pages[page - 1]?.lines ?? [];
    const line = lines.find(
      (line) =>
        isAsLong(line, entry) &&
        pairSimilarity(this.#pairsOf(entry.title), pairsOf(line.text)) >= SAME_TITLE.inPlainText,
    );
    if (!line) return [];
    const size = line.size / this.#book.furniture.bodySize;
    const heading: Heading = {
      page,
      top: line.box.top,
      label: entry.label,
      title: entry.title,
      text: entry.text,
      sequel: '',
      titleApart: false,
      size,
      labelSize: size,
      measured: isMeasured(line),
      bold: line.bold,
      colour: line.colour,
      standsOut: false,
      opensPage: lines.indexOf(line) < 2,
      followsColumn: false,
      fillsPage: false,
      garbled: false,
    };
    return [{ entry, page, top: heading.top, heading, named: true, weight: PLACE.inPlainText }];
  }

  /** Where nothing bears the entry's name: the page's largest heading, or else the page alone. */
  #unnamed(entry: Entry, page: number, weight: number): Option[] {
    if (page < 1 || page > this.#book.pages.length) return [];
    const fits = (heading: Heading): boolean => heading.standsOut && labelAgreement(entry.label, heading.label) >= 0;
    const y = entry.target?.y ?? null;
    const heading = bestOf(
      (this.#byPage.get(page) ?? []).filter(fits),
      (found) => prominence(found) + found.size - (y === null ? 0 : Math.abs(found.top - y) / LINK_REACH),
    );
    const onPage = { entry, page, top: y ?? 0, heading: null, named: false, weight };
    return heading
      ? [onPage, { ...onPage, top: heading.top, heading, weight: weight + prominence(heading) }]
      : [onPage];
  }
}
