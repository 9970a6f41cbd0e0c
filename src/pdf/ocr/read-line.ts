import { type Box, centreX, heightOf, overlapX, widthOf } from '../../document/box.ts';
import { runsOf, shareOf } from '../../document/collections.ts';
import type { Direction } from '../../document/page.ts';
import { kindOf } from '../read/glyph.ts';
import { countLetters, directionOf, logicalOrder } from '../read/logical-order.ts';
import type { Blob } from './blobs.ts';
import { findNumbers, type InkNumber } from './digits/find-numbers.ts';
import type { InkLine, InkPage } from './ink-lines.ts';
import { pictureOf } from './line-picture.ts';
import type { Letter, Model, Recogniser } from './recogniser.ts';

/** Placed in the page's pixels. */
export interface RecognisedWord {
  readonly text: string;
  readonly left: number;
  readonly right: number;
}

export interface Reading {
  /** In logical order. */
  readonly words: readonly RecognisedWord[];
  /** From 0 to 100. */
  readonly confidence: number;
  readonly direction: Direction;
}

/** The letters between two spaces, from left to right. */
type Cluster = readonly Letter[];

const isSpace = ({ text }: Letter): boolean => text === ' ';
const isAlphanumeric = ({ text }: Letter): boolean => /[\p{L}\p{N}]/u.test(text);
const textOf = (letters: readonly Letter[]): string => letters.map(({ text }) => text).join('');
const spanOf = (letters: readonly Letter[]): Box => ({
  left: Math.min(...letters.map(({ left }) => left)),
  right: Math.max(...letters.map(({ right }) => right)),
  top: 0,
  bottom: 0,
});
const clustersOf = (letters: readonly Letter[]): Cluster[] =>
  runsOf(letters, (before, letter) => isSpace(before) || isSpace(letter)).filter((run) => !isSpace(run[0]!));

/** The chance that a cluster's letters and digits are all right, from 0 to 100, as a mean over the letters of several. */
function confidenceOf(clusters: readonly Cluster[]): number {
  let [sum, count] = [0, 0];
  for (const cluster of clusters) {
    const letters = cluster.filter(isAlphanumeric);
    const counted = letters.length > 0 ? letters : cluster;
    sum += counted.length * counted.reduce((chance, letter) => chance * letter.confidence, 100);
    count += counted.length;
  }
  return sum / Math.max(1, count);
}

/** The Arabic model has no Arabic comma, and writes the nearest sign that it has. */
function withArabicCommas(words: readonly RecognisedWord[]): RecognisedWord[] {
  const quotes = words.flatMap((word) => word.text.match(/[«»]/g) ?? []).length;
  const isQuoted = quotes > 1 && words.some((word) => /^[«»]./.test(word.text));
  const comma = isQuoted ? /(?<=\p{L}),$/u : /(?<=[\p{sc=Arabic}\p{M}])[,»]$/u;
  return words.map((word) => ({ ...word, text: word.text.replace(comma, '،') }));
}

/** In ems: a 1 is wider, for its flag. */
const MAX_BAR_WIDTH = 0.25;

/** Without serifs the English I is a bar, and only the word after it tells the two apart. */
function withPronouns(words: readonly RecognisedWord[], size: number): RecognisedWord[] {
  const isBar = ({ text, left, right }: RecognisedWord): boolean =>
    /^[|1l]$/.test(text) && right - left < MAX_BAR_WIDTH * size;
  return words.map((word, at) =>
    isBar(word) && /^\p{Ll}/u.test(words[at + 1]?.text ?? '') ? { ...word, text: 'I' } : word,
  );
}

function readingOf(clusters: readonly Cluster[], { size }: InkLine, model: Model): Reading {
  const space = { text: ' ', left: 0, right: 0, confidence: 1 };
  const letters = clusters.flatMap((cluster, index) => (index > 0 ? [space, ...cluster] : cluster));
  const text = letters.map((letter) => letter.text);
  const [columns, all] = [{ text, kind: Uint8Array.from(text, kindOf) }, [...text.keys()]];
  const direction = directionOf(countLetters(columns, all), model === 'ara' ? 'rtl' : 'ltr');
  const words = clustersOf(logicalOrder(columns, all, direction).map((index) => letters[index]!)).map((word) => {
    const { left, right } = spanOf(word);
    return { text: textOf(word).normalize('NFC'), left, right };
  });
  return {
    words: direction === 'rtl' ? withArabicCommas(words) : model === 'eng' ? withPronouns(words, size) : words,
    confidence: confidenceOf(clusters),
    direction,
  };
}

/** The lines that told a page's language are not read again. */
const READ: Readonly<Record<Model, WeakMap<InkLine, Cluster[]>>> = {
  ara: new WeakMap(),
  eng: new WeakMap(),
  fra: new WeakMap(),
};

function clustersIn(recognise: Recogniser, line: InkLine, page: InkPage, model: Model): Cluster[] {
  if (!READ[model].has(line)) {
    const { pixels, xOnPage } = pictureOf(line, page, model);
    const letters = recognise(pixels, model, line.size).map((each) => ({
      ...each,
      left: xOnPage(each.left),
      right: xOnPage(each.right),
    }));
    READ[model].set(line, clustersOf(letters));
  }
  return READ[model].get(line)!;
}

/** Reads a line with one model alone. */
export const readWith = (recognise: Recogniser, line: InkLine, page: InkPage, model: Model): Reading =>
  readingOf(clustersIn(recognise, line, page, model), line, model);

/** Below this, a word may be in the other script. */
const DOUBTFUL = 70;
/**
 * The least that a reading counts for: where both are poor the book's script stands. The Arabic model has no Latin
 * letters, and reads them as digits and signs with fair confidence, so such a reading counts for a share.
 */
const WORTH = { own: 55, other: 40, wordless: 0.5 };
/** A word goes to the other script where its gain, with this share of its neighbours', passes the least. */
const GAIN = { beside: 0.4, least: 0.15 };
/** A word of so few letters can read well in either script, so it goes with the doubtful ones beside it. */
const SLIGHT = 2;
/** In ems: lower shapes are punctuation. */
const PUNCTUATION_HEIGHT = 0.25;
/** Two Latin letters that touch are no wider than so many times their height. Joined Arabic letters mostly are. */
const JOINED_ASPECT = 1.7;
/** The share of the width of a stretch that is in joined shapes. */
export const JOINED_SHARE = { mostInLatin: 0.5, leastInArabic: 0.2 };

const isWordless = (clusters: readonly Cluster[]): boolean =>
  /\p{N}/u.test(textOf(clusters.flat())) || !/\p{L}/u.test(textOf(clusters.flat()));

const lengthOf = (clusters: readonly Cluster[]): number => clusters.flat().filter(isAlphanumeric).length;

export function joinedShare(blobs: readonly Blob[], size: number): number {
  const letters = blobs.filter((blob) => heightOf(blob) > PUNCTUATION_HEIGHT * size);
  const widthIn = (shapes: readonly Blob[]): number => shapes.reduce((sum, blob) => sum + widthOf(blob), 0);
  return widthIn(letters.filter((blob) => widthOf(blob) > JOINED_ASPECT * heightOf(blob))) / widthIn(letters);
}

function partOf(line: InkLine, clusters: readonly Cluster[]): InkLine {
  const { left, right } = spanOf(clusters.flat());
  const blobs = line.blobs.filter((blob) => centreX(blob) >= left && centreX(blob) <= right);
  // It keeps the line's box, at whose middle the baseline is told.
  return { ...line, blobs };
}

/** How much likelier a second reading of some ink, in the other script, is than the first, as a logarithm. */
function gainOf(own: readonly Cluster[], other: readonly Cluster[], model: Model): number {
  const worthOf = (clusters: readonly Cluster[], isArabic: boolean, least: number): number =>
    isArabic && isWordless(clusters)
      ? Math.max(WORTH.other, WORTH.wordless * confidenceOf(clusters))
      : Math.max(least, confidenceOf(clusters));
  const gain = Math.log(worthOf(other, model !== 'ara', WORTH.other) / worthOf(own, model === 'ara', WORTH.own));
  const isNumber = [own, other].every((reading) => /\p{N}/u.test(textOf(reading.flat())));
  return isNumber || lengthOf(other) > SLIGHT ? gain : Math.min(gain, GAIN.least / 2);
}

/** Takes the better of two readings between each two spaces that they agree on. */
function choose(own: readonly Cluster[], other: readonly Cluster[], model: Model): Cluster[] {
  const all = [...own, ...other].sort((a, b) => a[0]!.left - b[0]!.left);
  const pieces: Cluster[][] = [];
  for (const cluster of all) {
    const piece = pieces.at(-1);
    if (piece && overlapX(spanOf(piece.flat()), spanOf(cluster)) > 0) piece.push(cluster);
    else pieces.push([cluster]);
  }
  const pairs = pieces.map((piece) => [own, other].map((reading) => piece.filter((each) => reading.includes(each))));
  const gains = pairs.map(([first = [], second = []]) => gainOf(first, second, model));
  return pairs.flatMap(([first = [], second = []], at) =>
    gains[at]! + GAIN.beside * ((gains[at - 1] ?? 0) + (gains[at + 1] ?? 0)) > GAIN.least ? second : first,
  );
}

/** Reads a line in the book's script, and then its doubtful words in the other: Arabic books have Latin words and digits. */
function inBothScripts(recognise: Recogniser, line: InkLine, page: InkPage, model: Model): Cluster[] {
  const clusters = clustersIn(recognise, line, page, model);
  const isDoubtful = (cluster: Cluster | undefined): boolean =>
    cluster !== undefined &&
    (model === 'ara'
      ? (confidenceOf([cluster]) < DOUBTFUL || isWordless([cluster])) &&
        joinedShare(partOf(line, [cluster]).blobs, line.size) < JOINED_SHARE.mostInLatin
      : confidenceOf([cluster]) < DOUBTFUL);
  const doubts = clusters.map(isDoubtful);
  const isAmongDoubts = (cluster: Cluster, at: number): boolean | undefined =>
    lengthOf([cluster]) <= SLIGHT ? doubts[at - 1] || doubts[at + 1] : doubts[at - 1] && doubts[at + 1];
  const isAllDoubted = shareOf(doubts, Boolean) > 0.5;
  const doubted = new Set(clusters.filter((cluster, at) => isAllDoubted || doubts[at] || isAmongDoubts(cluster, at)));
  return runsOf(clusters, (a, b) => doubted.has(a) !== doubted.has(b)).flatMap((stretch) => {
    const part = partOf(line, stretch);
    if (!doubted.has(stretch[0]!) || part.blobs.length === 0) return stretch;
    const joined = joinedShare(part.blobs, line.size);
    if (!(model === 'ara' ? joined < JOINED_SHARE.mostInLatin : joined > JOINED_SHARE.leastInArabic)) return stretch;
    // The French model reads English words too.
    return choose(stretch, clustersIn(recognise, part, page, model === 'ara' ? 'fra' : 'ara'), model);
  });
}

/** `model` is the book's. The numbers that it cannot read part a line, and what lies between them is read alone. */
export function readLine(recognise: Recogniser, line: InkLine, page: InkPage, model: Model): Reading {
  const numbers = model === 'ara' ? findNumbers(line, page.slope) : [];
  const between = (before: InkNumber | undefined, after: InkNumber | undefined): Cluster[] => {
    const from = before ? centreX(before.digits.at(-1)!.blob) : -Infinity;
    const to = after ? centreX(after.digits[0]!.blob) : Infinity;
    const blobs = line.blobs.filter((blob) => centreX(blob) > from && centreX(blob) < to);
    return blobs.length > 0
      ? inBothScripts(recognise, numbers.length > 0 ? { ...line, blobs } : line, page, model)
      : [];
  };
  const clusters = between(undefined, numbers[0]);
  for (const [index, number] of numbers.entries()) {
    const digits = number.digits.map(({ blob: { left, right }, text, confidence }) => ({
      text,
      left,
      right,
      confidence,
    }));
    const after = between(number, numbers[index + 1]);
    const [left, right] = [number.isFreeLeft ? [] : clusters.pop(), number.isFreeRight ? [] : after.shift()];
    clusters.push([...(left ?? []), ...digits, ...(right ?? [])], ...after);
  }
  return readingOf(clusters, line, model);
}
