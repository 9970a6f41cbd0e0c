import { centreX, heightOf, overlapX, widthOf } from '../../../document/box.ts';
import { runsOf } from '../../../document/collections.ts';
import type { Blob } from '../blobs.ts';
import type { InkLine } from '../ink-lines.ts';
import { CLASSES, classify, featuresOf } from './classify.ts';
import { FITTED } from './fitted.ts';

export interface Digit {
  readonly blob: Blob;
  readonly text: string;
  readonly confidence: number;
}

/** Arabic-Indic digits from left to right, and whether a space parts them from the ink on each side. */
export interface InkNumber {
  readonly digits: readonly Digit[];
  readonly isFreeLeft: boolean;
  readonly isFreeRight: boolean;
}

const DIGITS = '٠١٢٣٤٥٦٧٨٩';
/** The others are like a dot, an alef, a ه, a V and a 9. */
const DISTINCT = /[٢٣٤٦٨]/;
/** In ems: the largest digit, the furthest that the middles of two lie apart, and the least space. */
const LARGEST = { width: 0.75, height: 1 };
const MAX_PITCH = 0.78;
const MIN_SPACE = 0.2;
/** In ems: a lower shape is punctuation. */
const PUNCTUATION_HEIGHT = 0.3;
/** The chance of a shape that may belong to a number, of one that proves it, and of the whole of a number without one. */
const CHANCE = { member: 0.1, proof: 0.9, alone: 0.6 };

const weights = Float32Array.from(new Int8Array(Buffer.from(FITTED.weights, 'base64')), (each) => each * FITTED.unit);

/** The features of the shapes that can be digits: those of a digit's size, with no dot or mark over or under them. */
export function candidatesIn({ blobs, box, baseline, size }: InkLine, slope: number): Map<Blob, Float32Array> {
  const isCandidate = (blob: Blob): boolean =>
    widthOf(blob) < LARGEST.width * size &&
    heightOf(blob) < LARGEST.height * size &&
    blobs.every((other) => other === blob || overlapX(blob, other) <= Math.min(widthOf(blob), widthOf(other)) / 2);
  return new Map(
    blobs
      .filter(isCandidate)
      .map((blob) => [blob, featuresOf(blob, baseline + slope * (centreX(blob) - centreX(box)), size)]),
  );
}

function digitOf(blob: Blob, features: Float32Array | undefined): Digit {
  const chances = features ? classify(weights, features).chances.slice(0, CLASSES - 1) : [0];
  const confidence = Math.max(...chances);
  return { blob, text: DIGITS[chances.indexOf(confidence)]!, confidence };
}

/** The numbers in Arabic-Indic digits, which the Arabic model does not have. They are told by their shapes. */
export function findNumbers(line: InkLine, slope: number): InkNumber[] {
  const { size } = line;
  const candidates = candidatesIn(line, slope);
  const shapes = line.blobs.toSorted((a, b) => centreX(a) - centreX(b)).map((blob) => digitOf(blob, candidates.get(blob)));
  const breaks = (a: Digit, b: Digit): boolean =>
    Math.min(a.confidence, b.confidence) < CHANCE.member || centreX(b.blob) - centreX(a.blob) > MAX_PITCH * size;
  return runsOf(shapes, breaks).flatMap((run) => {
    // No number of several digits starts with a zero, but for one that is surely no full stop.
    const digits = run[0]!.text === DIGITS[0] && run[0]!.confidence < CHANCE.proof ? run.slice(1) : run;
    if (digits.every(({ text, confidence }) => text === DIGITS[0] || confidence < CHANCE.member)) return [];
    const [first, last] = [digits[0]!.blob, digits.at(-1)!.blob];
    const near = line.blobs.filter(
      (blob) =>
        !digits.some((digit) => digit.blob === blob) && Math.max(overlapX(blob, first), overlapX(blob, last)) > -MIN_SPACE * size,
    );
    const isProved = digits.some(({ text, confidence }) => DISTINCT.test(text) && confidence > CHANCE.proof);
    const isAlone = digits.length > 2 || near.every((blob) => heightOf(blob) < PUNCTUATION_HEIGHT * size || isBracket(blob, line));
    const chance = digits.reduce((sum, digit) => sum + digit.confidence, 0) / digits.length;
    if (!isProved && !(isAlone && chance > CHANCE.alone)) return [];
    return {
      digits,
      isFreeLeft: near.every((blob) => centreX(blob) > centreX(first)),
      isFreeRight: near.every((blob) => centreX(blob) < centreX(last)),
    };
  });
}

/** In ems: a bracket is this tall at least, and this narrow at most. */
const BRACKET = { height: 0.75, width: 0.4 };

const isBracket = (blob: Blob, { size, baseline }: InkLine): boolean =>
  heightOf(blob) > BRACKET.height * size && widthOf(blob) < BRACKET.width * size && blob.bottom > baseline + 1;
