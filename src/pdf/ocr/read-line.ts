import { type Box, heightOf, union, widthOf } from '../../document/box.ts';
import { cleanText } from '../read/clean-text.ts';
import type { Blob } from './blobs.ts';
import type { InkLine, InkPage } from './ink-lines.ts';
import { pictureOf } from './line-picture.ts';
import type { Model, RecognisedWord, Tesseract } from './tesseract.ts';

/** A line's words in logical order, placed in the page's pixels. */
export interface Reading {
  readonly words: readonly RecognisedWord[];
  /** From 0 to 100. */
  readonly confidence: number;
  readonly model: Model;
}

/** Below this, a line is tried in the other script too. */
const DOUBTFUL = 55;
/** In ems: the width of a page number. */
const SHORT = 2.5;

/** French has the most accents of the three models, so it serves the other Latin-script languages too. */
export function modelFor(language: string): Model {
  if (/^(?:ar|fa|ur)\b/i.test(language)) return 'ara';
  return /^(?:en|und)\b/i.test(language) ? 'eng' : 'fra';
}

function readingOf(words: readonly RecognisedWord[], model: Model): Reading {
  const letters = words.reduce((sum, word) => sum + word.text.length, 0);
  const confidence = words.reduce((sum, word) => sum + word.confidence * word.text.length, 0) / Math.max(1, letters);
  return { words, confidence, model };
}

/** The Arabic model has no Arabic comma, and writes the nearest sign that it has. */
function withArabicCommas(words: readonly RecognisedWord[]): RecognisedWord[] {
  const quotes = words.flatMap((word) => word.text.match(/[«»]/g) ?? []).length;
  const isQuoted = quotes > 1 && words.some((word) => /^[«»]./.test(word.text));
  const comma = isQuoted ? /(?<=\p{L}),$/u : /(?<=[\p{L}\p{M}])[,»]$/u;
  return words.map((word) => ({ ...word, text: word.text.replace(comma, '،') }));
}

export function readWith(tesseract: Tesseract, line: InkLine, page: InkPage, model: Model): Reading {
  const { pixels, left } = pictureOf(line, page);
  // Fitting helps Latin text, but it can find no line in Arabic or in a lone digit.
  const fitted = model === 'ara' ? [] : tesseract.readLine(pixels, model, 'fitted');
  const words = (fitted.some((word) => word.confidence > DOUBTFUL) ? fitted : tesseract.readLine(pixels, model, 'raw'))
    .map((word) => ({ ...word, text: cleanText(word.text), left: left + word.left, right: left + word.right }))
    .filter((word) => word.text);
  return readingOf(model === 'ara' ? withArabicCommas(words) : words, model);
}

const isNumber = ({ words }: Reading): boolean =>
  words.length > 0 && words.every((word) => /^[.:()-]*\d[\d.:()-]*$/.test(word.text));

const partOf = (line: InkLine, blobs: readonly Blob[]): InkLine => ({
  ...line,
  blobs,
  box: blobs.reduce<Box>(union, blobs[0] as Blob),
});

/** In ems. */
const DIGIT = { height: 0.45, offBaseline: 0.2 };
const PUNCTUATION_HEIGHT = 0.25;
const MAX_NUMBER_SHAPES = 6;
const SURE_NUMBER = 75;

/** The Arabic model stumbles on the Western digits that end a heading or an entry of the contents. */
function readNumberApart(tesseract: Tesseract, line: InkLine, page: InkPage): Reading | null {
  const blobs = line.blobs.toSorted((a, b) => a.left - b.left);
  const isDigit = (blob: Blob): boolean =>
    heightOf(blob) > DIGIT.height * line.size &&
    widthOf(blob) < heightOf(blob) &&
    Math.abs(blob.bottom - line.baseline) < DIGIT.offBaseline * line.size;
  const end = blobs.findIndex((blob) => heightOf(blob) > PUNCTUATION_HEIGHT * line.size && !isDigit(blob));
  const last = blobs.slice(0, Math.max(0, end)).findLastIndex(isDigit);
  if (last < 0 || last >= MAX_NUMBER_SHAPES) return null;
  const number = readWith(tesseract, partOf(line, blobs.slice(0, last + 1)), page, 'eng');
  if (!isNumber(number) || number.confidence < SURE_NUMBER) return null;
  const text = readWith(tesseract, partOf(line, blobs.slice(last + 1)), page, 'ara');
  // Read from the left, a colon that follows the number comes before it.
  const words = number.words.map((word) => ({ ...word, text: word.text.replace(/^([.:]+)(.*)/, '$2$1') }));
  return readingOf([...text.words, ...words.reverse()], 'ara');
}

/** In ems: the widest heading or entry of the contents. */
const MAX_ENTRY_WIDTH = 20;
/** A last word below this may be a number that the Arabic model stumbled on. */
const DOUBTFUL_END = 70;
/** A reading that reaches this is kept without trying the other script. Any short line of Arabic may be digits. */
const ENOUGH = { arabic: DOUBTFUL, shortArabic: 90, latin: 30 };
/** What a second reading must gain on the first. A number may even lose a little. */
const LEAD = { numberApart: 3, number: -5, words: 15 };
const MIN_OTHER_SCRIPT = 65;

function mayEndInNumber({ model, words }: Reading, { box, size }: InkLine): boolean {
  return model === 'ara' && (words.at(-1)?.confidence ?? 0) < DOUBTFUL_END && widthOf(box) < MAX_ENTRY_WIDTH * size;
}

function isGoodEnough({ model, confidence }: Reading, isShort: boolean): boolean {
  if (model === 'ara') return confidence >= (isShort ? ENOUGH.shortArabic : ENOUGH.arabic);
  return isShort || confidence >= ENOUGH.latin;
}

/** Reads a line in the book's script or, where that fits badly, in the other: Arabic books have Latin lines and digits. */
export function readLine(tesseract: Tesseract, line: InkLine, page: InkPage, model: Model): Reading {
  const own = readWith(tesseract, line, page, model);
  const isShort = widthOf(line.box) < SHORT * line.size;
  if (!isShort && mayEndInNumber(own, line)) {
    const apart = readNumberApart(tesseract, line, page);
    if (apart && apart.confidence > own.confidence + LEAD.numberApart) return apart;
  }
  if (isGoodEnough(own, isShort)) return own;

  const other = readWith(tesseract, line, page, model === 'ara' ? 'eng' : 'ara');
  if (isNumber(other)) return other.confidence > own.confidence + LEAD.number ? other : own;
  return !isShort && other.confidence > Math.max(own.confidence + LEAD.words, MIN_OTHER_SCRIPT) ? other : own;
}
