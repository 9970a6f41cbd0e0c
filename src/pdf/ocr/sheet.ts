import { type Box, heightOf, widthOf } from '../../document/box.ts';
import type { Line } from '../../document/page.ts';
import { mapBox } from '../pdfium/matrix.ts';
import type { Pixels } from '../pdfium/render.ts';
import { faceBrackets } from '../read/brackets.ts';
import { lineBox } from '../read/build-lines.ts';
import { hundredths } from '../read/words.ts';
import { findInkLines, type InkLine, type InkPage } from './ink-lines.ts';
import { type Reading, readLine } from './read-line.ts';
import type { Model, Tesseract } from './tesseract.ts';

/** Below this a line is a picture, an ornament, or past reading. A few characters come out of anything, so need more. */
const MIN_CONFIDENCE = 30;
const MIN_SHORT_CONFIDENCE = 60;

function isLegible({ words, confidence }: Reading): boolean {
  const characters =
    words
      .map((word) => word.text)
      .join('')
      .match(/[\p{L}\p{N}]/gu)?.length ?? 0;
  return characters > 0 && confidence >= (characters <= 3 ? MIN_SHORT_CONFIDENCE : MIN_CONFIDENCE);
}

/** The picture of one page, with its lines found. It answers in points. */
export class Sheet {
  readonly page: InkPage;
  /** Pixels a point. */
  readonly #scale: number;

  constructor(pixels: Pixels, scale: number) {
    this.page = findInkLines(pixels);
    this.#scale = scale;
  }

  inPoints(box: Box): Box {
    return mapBox({ a: 1 / this.#scale, b: 0, c: 0, d: 1 / this.#scale, e: 0, f: 0 }, box);
  }

  get rules(): Box[] {
    return this.page.rules.map((rule) => this.inPoints(rule));
  }

  get pictures(): Box[] {
    return this.page.pictures.map((picture) => this.inPoints(picture));
  }

  /** The line's place and size, without its text. */
  unread(line: InkLine, model: Model): Line {
    const { left, right } = this.inPoints(line.box);
    const size = Math.round((2 * line.size) / this.#scale) / 2;
    return {
      text: '',
      words: [],
      box: lineBox(left, right, line.baseline / this.#scale, size),
      direction: model === 'ara' ? 'rtl' : 'ltr',
      size,
      bold: line.bold,
      font: '',
      colour: 0,
      role: 'text',
      garbled: false,
    };
  }

  /** Null where the line is not legible text. */
  read(tesseract: Tesseract, line: InkLine, model: Model): Line | null {
    const reading = readLine(tesseract, line, this.page, model);
    if (!isLegible(reading)) return null;
    const bare = this.unread(line, reading.model);
    const { box, size, bold } = bare;
    const xOf = (pixels: number): number => hundredths(Math.min(box.right, Math.max(box.left, pixels / this.#scale)));
    const placed = reading.words.map(({ text, left, right }) => ({
      text,
      left: xOf(left),
      right: xOf(right),
      size,
      bold,
      italic: false,
      monospace: false,
    }));
    const words = reading.model === 'ara' ? faceBrackets(placed) : placed;
    return { ...bare, words, text: words.map((word) => word.text).join(' ') };
  }

  /** Whether the lines that were read are most of the running text that the ink shows. */
  isMostlyRead(read: readonly Line[]): boolean {
    const running = this.page.lines.filter(({ box, blobs }) => blobs.length >= 10 && widthOf(box) > 6 * heightOf(box));
    const shown = running.reduce((sum, line) => sum + widthOf(line.box), 0) / this.#scale;
    return running.length < 3 || read.reduce((sum, line) => sum + widthOf(line.box), 0) >= 0.4 * shown;
  }
}
