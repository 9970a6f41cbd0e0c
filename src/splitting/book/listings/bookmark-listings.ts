import { runsOf } from '../../../document/collections.ts';
import { detectLanguage } from '../../../document/language/detect-language.ts';
import type { Lexicon } from '../../../document/language/lexicon.ts';
import { packFor } from '../../../document/language/packs.ts';
import type { Bookmark } from '../../../document/page.ts';
import type { Book } from '../book.ts';
import { parseLabel } from '../label.ts';
import type { Entry, Listing } from './entry.ts';

/** A bookmark this long is a sentence of the text that was styled as a heading by mistake. */
const MAX_TITLE_LENGTH = 200;

function entriesOf(bookmarks: readonly Bookmark[], depth: number, lexicon: Lexicon): Entry[] {
  return bookmarks.flatMap(({ title, destination, children }) => {
    // Right-to-left titles are often typed with their number last, so that it shows first.
    const text = title
      .replace(/\s+/g, ' ')
      .trim()
      .replace(/^([\p{Script=Arabic}\p{M}].{0,80}?) ?- ?(\d{1,3})$/u, '$2 $1');
    const entry: Entry = {
      ...parseLabel(text, lexicon),
      source: 'bookmarks',
      text,
      garbled: false,
      level: String(depth),
      indent: depth,
      stated: null,
      target: destination,
    };
    return [...(text.length <= MAX_TITLE_LENGTH ? [entry] : []), ...entriesOf(children, depth + 1, lexicon)];
  });
}

/** The bookmarks as listings. Where they go through the book again in another script, the book's own is kept. */
export function bookmarkListings(bookmarks: readonly Bookmark[], { pages, lexicon, language }: Book): Listing[] {
  const startsOver = ({ target: before }: Entry, { target }: Entry): boolean =>
    before !== null && target !== null && before.page - target.page > pages.length / 2;
  const listings = runsOf(entriesOf(bookmarks, 0, lexicon), startsOver);
  const isArabic = (listing: Listing): boolean => detectLanguage(listing.map(({ title }) => title).join(' ')) === 'ar';
  const own = listings.filter((listing) => isArabic(listing) === (packFor(language)?.direction !== 'ltr'));
  return own.length > 0 && listings.some(isArabic) ? own : listings;
}
