import { widthOf } from '../../../document/box.ts';
import { quantile } from '../../../document/collections.ts';
import type { Book, BookPage } from '../book.ts';
import type { Series, Start } from './start.ts';

/** A chapter's text may begin this share of the page lower than other pages' does. */
const MIN_SINK = 0.15;
const MIN_TEXT_LINES = 6;
const MAX_TITLE_LINES = 2;
/** A share of the page's width. */
const MIN_LINE_WIDTH = 0.15;
/** Text usually begins as high as it does on this share of the pages. */
const USUAL_TOP_QUANTILE = 0.25;
/** In points: a picture that pushes the text down ends this far below the usual top, and may overlap the text so much. */
const PICTURE = { depth: 20, overlap: 5 };
/** In multiples of the body text's size. */
const MIN_TITLE_SIZE = 1.15;

/** An ornament over the text may pass for a narrow line. */
const topOf = ({ lines, page }: BookPage): number =>
  lines.find(({ box }) => widthOf(box) > MIN_LINE_WIDTH * page.width)?.box.top ?? 0;
const hasText = ({ lines }: BookPage): boolean => lines.length >= MIN_TEXT_LINES;

const isPictureTitle = ({ page, lines }: BookPage): boolean =>
  page.origin === 'none' && page.textLayer !== 'blank' && lines.length <= MAX_TITLE_LINES;

/**
 * The pages whose text begins well down the page, each from the title page before it where there is one. This finds
 * chapters whose titles are calligraphy or pictures, which no OCR reads.
 */
export function sunkSeries({ pages }: Book, startsOn: (page: number) => readonly Start[]): Series {
  const usualTop = quantile(pages.filter(hasText).map(topOf), USUAL_TOP_QUANTILE);
  const isSunk = (bookPage: BookPage): boolean => {
    const { page } = bookPage;
    const top = topOf(bookPage);
    const isUnderPicture = page.images.some(
      (box) => box.bottom < top + PICTURE.overlap && box.bottom > usualTop + PICTURE.depth,
    );
    return hasText(bookPage) && top > usualTop + MIN_SINK * page.height && !isUnderPicture;
  };
  const starts = pages.filter(isSunk).map(({ page: { number } }): Start => {
    const before = pages[number - 2];
    const because = 'the text begins well down the page here, as it does after a title';
    const bare = { page: number, top: 0, heading: null, placements: [], because };
    if (before && isPictureTitle(before)) return { ...bare, page: number - 1 };
    return startsOn(number).find(({ heading }) => heading?.opensPage && heading.size > MIN_TITLE_SIZE) ?? bare;
  });
  return { origin: 'pages whose text begins low', starts, design: 'the text of each begins well down the page' };
}
