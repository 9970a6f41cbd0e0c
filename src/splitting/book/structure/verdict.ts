import { toRoman } from '../../../document/language/roman-numeral.ts';
import { printedPageOf } from '../../../pdf/furniture/folios.ts';
import type { FurnitureProfile } from '../../../pdf/furniture/furniture-profile.ts';
import type { Chapter } from '../book-split.ts';
import { isMarked } from '../label.ts';
import type { Placement } from '../listings/entry.ts';
import { listedIn, type Start } from '../series/start.ts';

export type Verdict = Pick<Chapter, 'method' | 'confidence' | 'pageVerified' | 'statedPage' | 'reasons'>;

const CONFIDENCE = { named: 1, reworded: 0.7, pagesAlone: 0.6, unverified: 0.5 };

const statedPageOf = (placement: Placement | undefined): string | null => {
  const stated = placement?.entry.stated;
  return stated ? (stated.roman ? toRoman(stated.value) : String(stated.value)) : null;
};

function contentsReason(placement: Placement, furniture: FurnitureProfile): string {
  const stated = statedPageOf(placement);
  const printed = printedPageOf(furniture, placement.page) ?? String(placement.page);
  const says = stated === null ? 'the contents list it' : `the contents say page ${stated}`;
  if (!placement.heading) return `${says}, but no heading was found there`;
  if (!placement.named) return `${says}, where a heading with other words stands`;
  return stated === printed ? `${says}, and the heading is there` : `${says}; the heading is on ${printed}`;
}

function bookmarkReason({ entry, heading, named, page }: Placement): string {
  if (!heading) return `a bookmark leads to page ${page}, but no heading was found there`;
  if (entry.target?.page === page) return `a bookmark leads to ${named ? 'its heading' : 'a heading with other words'}`;
  return entry.target
    ? `a bookmark leads to page ${entry.target.page}; the heading is on ${page}`
    : 'a bookmark names it';
}

function headingReason({ heading, page }: Start): string[] {
  if (!heading) return [];
  const style = heading.standsOut ? ', set off from the text' : ', in the style of the text';
  const looks = isMarked(heading.label) ? '' : style;
  return [
    `"${heading.text}" ${heading.opensPage ? 'opens' : 'stands in the middle of'} page ${page} of the file${looks}`,
  ];
}

/** How a start was placed, and how sure that is. */
export function verdictOn(start: Start, furniture: FurnitureProfile): Verdict {
  const [bookmark, contents] = [listedIn(start, 'bookmarks'), listedIn(start, 'contents')];
  // Another series may have found the heading on a page that a listing only pointed to.
  const placed = (placement: Placement): Placement => ({ ...placement, heading: start.heading });
  const listing = bookmark ?? contents;
  const named = bookmark?.named || contents?.named;
  return {
    method: bookmark ? 'OUTLINE' : contents ? 'TOC' : 'HEADER_SCAN',
    confidence: CONFIDENCE[!start.heading ? 'unverified' : !listing ? 'pagesAlone' : named ? 'named' : 'reworded'],
    pageVerified: start.heading !== null,
    statedPage: statedPageOf(contents),
    reasons: [
      ...(bookmark ? [bookmarkReason(placed(bookmark))] : []),
      ...(contents ? [contentsReason(placed(contents), furniture)] : []),
      ...headingReason(start),
      ...(start.because ? [start.because] : []),
      ...(listedIn(start, 'running heads') ? ['the running head changes to its title'] : []),
    ],
  };
}
