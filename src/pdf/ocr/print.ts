import { heightOf, widthOf } from '../../document/box.ts';
import type { InkLine, InkPage } from './ink-lines.ts';

/** Fewer shapes than this say nothing about a page as a whole. */
export const MIN_SHAPES = 100;
/** In pixels: about 8 and 25 points on A4. */
const LABEL_SIZE = 22;
const DISPLAY_SIZE = 70;
/** A share of the page's width. */
const NARROWEST_COLUMN = 0.2;
const MAX_SPECKS = 3;
/** A line of a few words has so many shapes, and is so many times as wide as it is tall. */
const RUNNING_TEXT = { shapes: 10, aspect: 6 };

export const shapesIn = (lines: readonly InkLine[]): number => lines.reduce((sum, line) => sum + line.blobs.length, 0);

/** A few shapes are as likely to be specks as text. */
export const mayBeSpecks = ({ blobs }: InkLine): boolean => blobs.length <= MAX_SPECKS;

export const isRunningText = ({ box, blobs }: Pick<InkLine, 'box' | 'blobs'>): boolean =>
  blobs.length >= RUNNING_TEXT.shapes && widthOf(box) > RUNNING_TEXT.aspect * heightOf(box);

export const fillsColumn = (line: InkLine, { ink }: InkPage): boolean =>
  isRunningText(line) && widthOf(line.box) > NARROWEST_COLUMN * ink.width;

/** Running text that is neither the lettering of a cover nor a tiny label in a chart or screenshot. */
export const isBodyText = (line: InkLine, page: InkPage): boolean =>
  line.size < DISPLAY_SIZE && (line.size > LABEL_SIZE ? isRunningText(line) : fillsColumn(line, page));
