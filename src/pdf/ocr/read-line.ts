import { widthOf } from '../../document/box.ts';
import { cleanText } from '../read/clean-text.ts';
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

export function readWith(tesseract: Tesseract, line: InkLine, page: InkPage, model: Model): Reading {
  const { pixels, left } = pictureOf(line, page);
  // Fitting helps Latin text, but it can find no line in Arabic or in a lone digit.
  const fitted = model === 'ara' ? [] : tesseract.readLine(pixels, model, 'fitted');
  const words = (fitted.some((word) => word.confidence > DOUBTFUL) ? fitted : tesseract.readLine(pixels, model, 'raw'))
    .map((word) => ({ ...word, text: cleanText(word.text), left: left + word.left, right: left + word.right }))
    .filter((word) => word.text);
  const letters = words.reduce((sum, word) => sum + word.text.length, 0);
  const confidence = words.reduce((sum, word) => sum + word.confidence * word.text.length, 0) / Math.max(1, letters);
  return { words, confidence, model };
}

/** Reads a line in the book's script or, where that fits badly, in the other: Arabic books have Latin lines and digits. */
export function readLine(tesseract: Tesseract, line: InkLine, page: InkPage, model: Model): Reading {
  const own = readWith(tesseract, line, page, model);
  const isShort = widthOf(line.box) < SHORT * line.size;
  if (model === 'ara' ? own.confidence >= (isShort ? 90 : DOUBTFUL) : own.confidence >= 30 || isShort) return own;
  const other = readWith(tesseract, line, page, model === 'ara' ? 'eng' : 'ara');
  const isNumber = other.words.every((word) => /^[\d.:()-]+$/.test(word.text));
  if (isNumber) return other.words.length > 0 && other.confidence > own.confidence - 5 ? other : own;
  return !isShort && other.confidence > Math.max(own.confidence + 15, 65) ? other : own;
}
