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
const YEAR_DIGITS = 3;
/** In ems: the largest digit, the furthest that the middles of two lie apart, and the least space. */
const LARGEST = { width: 0.75, height: 1 };
const MAX_PITCH = 0.78;
const MIN_SPACE = 0.2;
/** In ems: the usual width of a digit with its room. */
const DIGIT_ROOM = 0.45;
/** The chance of a shape that may belong to a number, of a zero that starts one, and the mean that a number needs. */
const CHANCE = { member: 0.1, firstZero: 0.9, alone: 0.6, touching: 0.75 };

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
  const shapes = line.blobs
    .toSorted((a, b) => centreX(a) - centreX(b))
    .map((blob) => digitOf(blob, candidates.get(blob)));
  const breaks = (a: Digit, b: Digit): boolean =>
    Math.min(a.confidence, b.confidence) < CHANCE.member || centreX(b.blob) - centreX(a.blob) > MAX_PITCH * size;
  return runsOf(shapes, breaks).flatMap((run) => {
    // A dot on the left of a number is mostly the full stop after it.
    const digits = run[0]!.text === DIGITS[0] && run[0]!.confidence < CHANCE.firstZero ? run.slice(1) : run;
    if (digits.every(({ text, confidence }) => text === DIGITS[0] || confidence < CHANCE.member)) return [];
    const [first, last] = [digits[0]!.blob, digits.at(-1)!.blob];
    const touches = (blob: Blob, digit: Blob): boolean => {
      // A narrow digit stands in the middle of as much room as any, and a sign is set against that room.
      const bearing = isSign(blob, line) ? Math.max(0, DIGIT_ROOM * size - widthOf(digit)) / 2 : 0;
      return overlapX(blob, digit) > -MIN_SPACE * size - bearing;
    };
    const near = line.blobs.filter(
      (blob) => !digits.some((digit) => digit.blob === blob) && (touches(blob, first) || touches(blob, last)),
    );
    // A letter may touch a year, as in ١٩٥٦م, but a shape or two beside letters are a piece of a word.
    const isAlone = near.every((blob) => isSign(blob, line));
    const chance = digits.reduce((sum, digit) => sum + digit.confidence, 0) / digits.length;
    if (isAlone ? chance < CHANCE.alone : digits.length < YEAR_DIGITS || chance < CHANCE.touching) return [];
    return {
      digits,
      isFreeLeft: near.every((blob) => centreX(blob) > centreX(first)),
      isFreeRight: near.every((blob) => centreX(blob) < centreX(last)),
    };
  });
}

/** In ems: the largest stop or comma, the thickest dash, and the lowest and widest bracket or slash. */
const SIGN = { stop: { width: 0.22, height: 0.4 }, dash: 0.15, bracket: { width: 0.4, height: 0.75 } };

function isSign(blob: Blob, { size, baseline }: InkLine): boolean {
  const [width, height] = [widthOf(blob) / size, heightOf(blob) / size];
  const isBracket = height > SIGN.bracket.height && width < SIGN.bracket.width && blob.bottom > baseline + 1;
  return isBracket || height < SIGN.dash || (width < SIGN.stop.width && height < SIGN.stop.height);
}
