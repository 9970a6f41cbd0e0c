import { type Box, centreX, heightOf, union, widthOf } from '../../document/box.ts';
import { cleanText } from '../clean-text.ts';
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
/** Below this, the Arabic model's reading of what may be digits is tried in the Latin one. */
const SURE_DIGITS = 90;
/** The share of Western digits in the Arabic model's reading of Latin letters. */
const MISTAKEN_DIGITS = 0.6;
/** What a second reading must gain on the first. A number may even lose a little. */
const LEAD = { numberApart: 3, number: -5, words: 15 };
const MIN_OTHER_SCRIPT = 65;

function mayEndInNumber({ model, words }: Reading, { box, size }: InkLine): boolean {
  return model === 'ara' && (words.at(-1)?.confidence ?? 0) < DOUBTFUL_END && widthOf(box) < MAX_ENTRY_WIDTH * size;
}

/** The Arabic model has no Latin letters, and reads them as digits with fair confidence. */
function mayBeLatin({ model, words }: Reading): boolean {
  const text = words.map((word) => word.text).join('');
  return model === 'ara' && text.replace(/\D/g, '').length > MISTAKEN_DIGITS * text.length;
}

function isGoodEnough(reading: Reading, isShort: boolean): boolean {
  if (isShort && reading.model !== 'ara') return true;
  return reading.confidence >= (isShort || mayBeLatin(reading) ? SURE_DIGITS : DOUBTFUL);
}

/** So many ems from the middle of a line tell its script. Their words are cut off, so they need not read well. */
const SAMPLE = { width: 6, confidence: 40 };
/** Two digits that touch are no wider than so many times their height. Joined Arabic letters mostly are. */
const MAX_DIGITS_ASPECT = 1.7;

/** Most doubtful lines are only hard to read, and a whole second reading would cost them more than the first. */
function mayBeIn(model: Model, tesseract: Tesseract, line: InkLine, page: InkPage): boolean {
  const { box, blobs, size } = line;
  const letters = blobs.filter((blob) => heightOf(blob) > PUNCTUATION_HEIGHT * size);
  if (widthOf(box) < SHORT * size) return letters.every((blob) => widthOf(blob) < MAX_DIGITS_ASPECT * heightOf(blob));
  const sample = blobs.filter((blob) => Math.abs(centreX(blob) - centreX(box)) < (SAMPLE.width * size) / 2);
  if (widthOf(box) < 2 * SAMPLE.width * size || sample.length === 0) return true;
  const words = tesseract.readLine(pictureOf(partOf(line, sample), page).pixels, model, 'raw');
  return readingOf(words, model).confidence > SAMPLE.confidence;
}

/** Reads a line in the book's script or, where that fits badly, in the other: Arabic books have Latin lines and digits. */
export function readLine(tesseract: Tesseract, line: InkLine, page: InkPage, model: Model): Reading {
  const own = readWith(tesseract, line, page, model);
  const isShort = widthOf(line.box) < SHORT * line.size;
  if (!isShort && mayEndInNumber(own, line)) {
    const apart = readNumberApart(tesseract, line, page);
    if (apart && apart.confidence > own.confidence + LEAD.numberApart) return apart;
  }
  // The French model reads English words too, and the English one is the better at digits.
  const otherModel = model !== 'ara' ? 'ara' : isShort ? 'eng' : 'fra';
  if (isGoodEnough(own, isShort) || !mayBeIn(otherModel, tesseract, line, page)) return own;

  const other = readWith(tesseract, line, page, otherModel);
  if (mayBeLatin(other)) return own;
  if (isNumber(other)) return other.confidence > own.confidence + LEAD.number ? other : own;
  return !isShort && other.confidence > Math.max(own.confidence + LEAD.words, MIN_OTHER_SCRIPT) ? other : own;
}
