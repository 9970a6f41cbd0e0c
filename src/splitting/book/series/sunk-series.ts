import { widthOf } from '../../../document/box.ts';
import type { Book, BookPage } from '../book.ts';
import type { Series, Start } from './start.ts';

/** A chapter's text may begin this share of the page lower than other pages' does. */
const MIN_SINK = 0.15;
const MIN_TEXT_LINES = 6;
const MAX_TITLE_LINES = 2;

/** An ornament over the text may pass for a narrow line. */
const topOf = ({ lines, page }: BookPage): number =>
  lines.find(({ box }) => widthOf(box) > 0.15 * page.width)?.box.top ?? 0;
const hasText = ({ lines }: BookPage): boolean => lines.length >= MIN_TEXT_LINES;

/**
 * The pages whose text begins well down the page, each from the title page before it where there is one. This finds
 * chapters whose titles are calligraphy or pictures, which no OCR reads.
 */
export function sunkSeries({ pages }: Book, startsOn: (page: number) => readonly Start[]): Series {
  const tops = pages
    .filter(hasText)
    .map(topOf)
    .sort((a, b) => a - b);
  const usualTop = tops[tops.length >> 2] ?? 0;
  const isSunk = (bookPage: BookPage): boolean => {
    const { page } = bookPage;
    const top = topOf(bookPage);
    const isUnderPicture = page.images.some((box) => box.bottom < top + 5 && box.bottom > usualTop + 20);
    return hasText(bookPage) && top > usualTop + MIN_SINK * page.height && !isUnderPicture;
  };
  const starts = pages.filter(isSunk).map(({ page: { number } }): Start => {
    const before = pages[number - 2];
    const isTitlePage =
      before &&
      before.page.textLayer !== 'blank' &&
      before.lines.length <= MAX_TITLE_LINES &&
      before.page.origin === 'none';
    const legible = startsOn(number).find(({ heading }) => heading?.opensPage && heading.size > 1.15);
    return (
      (isTitlePage ? undefined : legible) ?? {
        page: isTitlePage ? number - 1 : number,
        top: 0,
        heading: null,
        placements: [],
        because: 'the text begins well down the page here, as it does after a title',
      }
    );
  });
  return { origin: 'pages whose text begins low', starts, design: 'the text of each begins well down the page' };
}
