import { areaOf, type Box } from '../../document/box.ts';
import { groupBy } from '../../document/collections.ts';
import type { Page } from '../../document/page.ts';

/** Shares of the page's height and area. A larger image at the edge is a picture that bleeds off the page. */
const EDGE = 0.05;
const MAX_AREA = 0.25;
const MIN_PAGES = 3;

export const placeOfImage = (box: Box): string => [box.left, box.top, box.right, box.bottom].map(Math.round).join();

/** The places at a page's edge where an image stands again and again. */
export function findOrnaments(pages: readonly Page[]): string[] {
  const atEdge = pages.flatMap(({ images, width, height }) =>
    images
      .filter((box) => Math.min(box.left, box.top, width - box.right, height - box.bottom) < EDGE * height)
      .filter((box) => areaOf(box) < MAX_AREA * width * height),
  );
  return [...groupBy(atEdge, placeOfImage)].filter(([, boxes]) => boxes.length >= MIN_PAGES).map(([place]) => place);
}
