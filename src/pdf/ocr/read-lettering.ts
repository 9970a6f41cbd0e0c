import { type Box, sharedArea, widthOf } from '../../document/box.ts';
import { median } from '../../document/collections.ts';
import type { Line, Page } from '../../document/page.ts';
import type { Sheet } from './sheet.ts';

/** A formula, a logo or a drawing may stand where a heading would, and reads worse than this. */
const MIN_CONFIDENCE = 75;
/** The share of a heading's characters that are in words, and its least size beside the page's text. */
const MIN_WORDED_SHARE = 0.6;
const MIN_SCALE = 0.9;
/** A picture whose text takes this share of its width is that text, and no figure. */
const MIN_FILL = 0.3;

function isHeading({ text, size }: Line, bodySize: number): boolean {
  const worded = text.match(/[\p{L}\p{M}]{3,}/gu)?.join('') ?? '';
  return (
    size >= MIN_SCALE * bodySize &&
    worded.length >= MIN_WORDED_SHARE * text.replace(/[\s\p{N}]/gu, '').length &&
    worded !== ''
  );
}

/** A typeset page with the headings that stand in these boxes as pictures or outlines. */
export function readLettering(page: Page, sheet: Sheet, boxes: readonly Box[]): Page {
  const bodySize = median(page.lines.map((line) => line.size));
  const headings = boxes.flatMap((box) => {
    const ink = sheet.linesIn([box]);
    const lines = ink.flatMap((line) => {
      const read = sheet.read(line);
      return read && sheet.confidenceOf(line) >= MIN_CONFIDENCE && isHeading(read, bodySize) ? read : [];
    });
    return lines.length > 0 ? { box, lines } : [];
  });
  const isText = (picture: Box): boolean =>
    headings.some(
      ({ box, lines }) =>
        sharedArea(box, picture) > 0 && lines.some((line) => widthOf(line.box) > MIN_FILL * widthOf(picture)),
    );
  return {
    ...page,
    lines: [...page.lines, ...new Set(headings.flatMap(({ lines }) => lines))],
    images: page.images.filter((image) => !isText(image)),
    artwork: page.artwork?.filter((group) => !isText(group)),
  };
}
