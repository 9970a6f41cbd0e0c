import { type Box, hundredths } from '../../document/box.ts';
import type { Line } from '../../document/page.ts';
import { mapBox } from '../matrix.ts';
import { faceBrackets } from '../read/brackets.ts';
import { lineBox } from '../read/build-lines.ts';
import { type InkLine, type InkPage, longestLines } from './ink-lines.ts';
import { edgesOfGrounds } from './lift-rules.ts';
import { liesIn } from './merge-lines.ts';
import { isBodyText, isRunningText, MIN_SHAPES, mayBeSpecks, shapesIn } from './print.ts';
import { type Reading, readLine } from './read-line.ts';
import { type Model, modelFor, type Recogniser } from './recogniser.ts';
import { languageOfInk } from './scan-language.ts';

/** Below this a line is a picture, an ornament, or past reading. Anything yields a few characters, or tiny ones. */
const MIN_CONFIDENCE = 30;
const MIN_SHORT_CONFIDENCE = 60;
/** Print in a script without a model stays below this. Vowelled Arabic scores low even when it is read well. */
const READ_CONFIDENCE: Readonly<Record<Model, number>> = { ara: 46, eng: 58, fra: 58 };
/** Print that is upside down stays below this. */
const UPRIGHT_CONFIDENCE = 68;
/** The shares of a page's shapes that must reach those two. */
const MIN_SHARE = { read: 0.35, upright: 0.25 };
/** In characters. */
const SHORT_LINE = 3;
/** A page is turned where most of so many lines read well that way. */
const TRIAL_LINES = 3;

/** In pixels, about 6 points on A4: a few characters that are smaller are the marks of another line. */
const MIN_SHORT_SIZE = 16;

function isLegible({ words, confidence }: Reading, { size }: InkLine, { bodySize }: InkPage): boolean {
  const characters = words.flatMap((word) => word.text.match(/[\p{L}\p{N}]/gu) ?? []).length;
  const isShort = characters <= SHORT_LINE;
  if (characters === 0 || (isShort && size < MIN_SHORT_SIZE)) return false;
  return confidence >= (isShort || size < bodySize / 2 ? MIN_SHORT_CONFIDENCE : MIN_CONFIDENCE);
}

/** Reads the lines of one page on demand. It answers in points. */
export class Sheet {
  readonly page: InkPage;
  readonly #recognise: Recogniser;
  readonly #model: Model;
  readonly #confidences = new Map<InkLine, number>();

  /** `language` is a BCP 47 tag. With `und` it is told from the page. */
  constructor(page: InkPage, recognise: Recogniser, language: string) {
    this.page = page;
    this.#recognise = recognise;
    this.#model = modelFor(language === 'und' ? languageOfInk(recognise, [page]) : language);
  }

  get rules(): Box[] {
    return [...this.page.rules, ...edgesOfGrounds(this.page.ink)].map((rule) => this.#inPoints(rule));
  }

  get pictures(): Box[] {
    return this.page.pictures.map((picture) => this.#inPoints(picture));
  }

  /** Whether a fair part of the running text that was tried could be read. In a picture, only body text counts. */
  isMostlyRead(isPicture: boolean): boolean {
    const tried = [...this.#confidences.keys()].filter((line) =>
      isPicture ? isBodyText(line, this.page) : isRunningText(line),
    );
    return shapesIn(tried) < MIN_SHAPES || this.#shareReaching(READ_CONFIDENCE[this.#model], tried) >= MIN_SHARE.read;
  }

  /** Whether the page has much on it, in level lines, and little of what was tried read well. */
  get mayBeUpsideDown(): boolean {
    const { lines } = this.page;
    return (
      shapesIn(lines) >= MIN_SHAPES &&
      shapesIn(lines.filter(isRunningText)) > shapesIn(lines) / 2 &&
      this.#shareReaching(UPRIGHT_CONFIDENCE, [...this.#confidences.keys()]) < MIN_SHARE.upright
    );
  }

  linesIn(regions: readonly Box[]): InkLine[] {
    return this.page.lines.filter((line) => regions.some((region) => liesIn(this.unread(line).box, region)));
  }

  /** From 0 to 100, of a line that has been read. */
  confidenceOf(line: InkLine): number {
    return this.#confidences.get(line) ?? 0;
  }

  /** Tries the longest lines. */
  readsWell(): boolean {
    const sample = longestLines(this.page, TRIAL_LINES).filter(isRunningText);
    const sound = sample.filter(
      (line) => readLine(this.#recognise, line, this.page, this.#model).confidence >= UPRIGHT_CONFIDENCE,
    );
    return 2 * sound.length > sample.length;
  }

  /** The line's place and size, without its text. */
  unread(line: InkLine): Line {
    const { left, right } = this.#inPoints(line.box);
    const size = Math.round((2 * line.size) / this.page.scale) / 2;
    return {
      text: '',
      words: [],
      box: lineBox(left, right, this.page.top + line.baseline / this.page.scale, size),
      direction: this.#model === 'ara' ? 'rtl' : 'ltr',
      size,
      bold: line.bold,
      font: '',
      colour: 0,
      role: 'text',
      garbled: false,
    };
  }

  /**
   * Null where the line is not legible text. Running text that `isVouchedFor` is no picture however low it scores, as
   * vowelled Arabic does, and half of its words are better than none.
   */
  read(line: InkLine, isVouchedFor = false, model = this.#model): Line | null {
    const reading = readLine(this.#recognise, line, this.page, model);
    this.#confidences.set(line, reading.confidence);
    const isText = isVouchedFor && isRunningText(line) && reading.words.length > 0;
    if (!isText && !isLegible(reading, line, this.page)) return null;
    const bare = this.unread(line);
    const { box, size, bold } = bare;
    const xOf = (pixels: number): number =>
      hundredths(Math.min(box.right, Math.max(box.left, pixels / this.page.scale)));
    const style = { size, bold, italic: false, monospace: false };
    const placed = reading.words.map(({ text, left, right }) => ({
      text,
      left: xOf(left),
      right: xOf(right),
      ...style,
    }));
    const words = reading.direction === 'rtl' ? faceBrackets(placed) : placed;
    return { ...bare, direction: reading.direction, words, text: words.map((word) => word.text).join(' ') };
  }

  #shareReaching(confidence: number, lines: readonly InkLine[]): number {
    const sound = lines.filter((line) => !mayBeSpecks(line) && this.confidenceOf(line) >= confidence);
    return lines.length === 0 ? 1 : shapesIn(sound) / shapesIn(lines);
  }

  #inPoints(box: Box): Box {
    const { scale, top } = this.page;
    return mapBox({ a: 1 / scale, b: 0, c: 0, d: 1 / scale, e: 0, f: top }, box);
  }
}
