import { runsOf } from '../../../document/collections.ts';
import type { Lexicon } from '../../../document/language/lexicon.ts';
import type { Bookmark } from '../../../document/page.ts';
import { parseLabel } from '../label.ts';
import type { Entry, Listing } from './entry.ts';

/** A bookmark this long is a sentence of the text that was styled as a heading by mistake. */
const MAX_TITLE_LENGTH = 200;

function entriesOf(bookmarks: readonly Bookmark[], depth: number, lexicon: Lexicon): Entry[] {
  return bookmarks.flatMap(({ title, destination, children }) => {
    const text = title.replace(/\s+/g, ' ').trim();
    const entry: Entry = {
      ...parseLabel(text, lexicon),
      source: 'bookmarks',
      text,
      level: String(depth),
      indent: depth,
      stated: null,
      target: destination,
    };
    return [...(text.length <= MAX_TITLE_LENGTH ? [entry] : []), ...entriesOf(children, depth + 1, lexicon)];
  });
}

/** The bookmarks as listings: several where they go through the book again, as in a second language. */
export function bookmarkListings(bookmarks: readonly Bookmark[], pageCount: number, lexicon: Lexicon): Listing[] {
  const startsOver = ({ target: before }: Entry, { target }: Entry): boolean =>
    before !== null && target !== null && before.page - target.page > pageCount / 2;
  return runsOf(entriesOf(bookmarks, 0, lexicon), startsOver);
}
