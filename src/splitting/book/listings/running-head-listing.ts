import { groupBy } from '../../../document/collections.ts';
import { squash, westernDigits } from '../../../document/fold.ts';
import { printedPageOf } from '../../../pdf/furniture/folios.ts';
import { runningLines } from '../../../pdf/furniture/furniture-of.ts';
import type { Book } from '../book.ts';
import { parseLabel } from '../label.ts';
import type { Entry, Listing } from './entry.ts';

/** A head that runs through more of the book than this is its title. */
const MAX_SHARE_OF_BOOK = 0.6;

function withoutFolio(text: string, folio: string | null): string {
  const words = text.split(' ');
  const isFolio = (word: string | undefined): boolean => westernDigits(word ?? '').toLowerCase() === folio;
  if (isFolio(words.at(-1))) return words.slice(0, -1).join(' ');
  return isFolio(words[0]) ? words.slice(1).join(' ') : text;
}

/** Each running head in the order of first appearance: a change of head announces a heading. */
export function runningHeadListing({ pages, furniture, lexicon }: Book): Listing {
  const heads = pages.flatMap(({ page }) =>
    runningLines(page, furniture).map((line) => ({
      page: page.number,
      text: withoutFolio(line.text, printedPageOf(furniture, page.number)),
    })),
  );
  return [...groupBy(heads, ({ text }) => squash(text))].flatMap(([key, seen]): Entry[] => {
    const [first, last] = [seen[0], seen.at(-1)];
    if (!first || !last || !/\p{L}{3}/u.test(key) || last.page - first.page > MAX_SHARE_OF_BOOK * pages.length)
      return [];
    const sides = new Set(seen.map(({ page }) => page % 2));
    const labelled = parseLabel(first.text, lexicon);
    const level = labelled.label?.scheme ?? (sides.size === 2 ? 'both sides' : `side ${first.page % 2}`);
    const target = { page: first.page, y: null };
    return [
      {
        ...labelled,
        source: 'running heads',
        text: first.text,
        garbled: false,
        level,
        indent: 0,
        stated: null,
        target,
      },
    ];
  });
}
