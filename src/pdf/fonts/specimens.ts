import { bestOf, groupBy, loadsOf, runsOf } from '../../document/collections.ts';
import type { Letter, Model, Recogniser } from '../ocr/recogniser.ts';
import type { Sort, Word } from './cipher.ts';
import { isStroke } from './kinds.ts';
import { coverageOf, inkOf } from './outline.ts';

/** A sort in a specimen, in ems. */
export interface Slot {
  readonly sort: Sort;
  readonly x: number;
  readonly y: number;
}

/** Part of a word in one script, set anew from its outlines with no vowel, stretching stroke, colour or ground. */
export interface Specimen {
  readonly slots: readonly Slot[];
  readonly model: Model;
  /** How many times it has been read before. Each reading is of another width. */
  readonly repeat: number;
}

/** What was recognised in a specimen, from left to right and placed in its ems. */
export interface Recognised extends Specimen {
  readonly letters: readonly Letter[];
}

export const WIDTHS = [1, 1.18, 0.86];
const PIXELS_PER_UNIT = 28;
/** In heights of the typeface's tall letters. */
const LINE = { length: 34, space: 0.8, margin: 0.15, below: 0.2, longest: 120, tallest: 6 };

/** The Arabic model misreads signs and digits, which are told by their looks instead. */
export const modelOf = ({ kind }: Sort): Model | null =>
  kind === 'arabic' ? 'ara' : kind === 'latin' || kind === 'western' ? 'fra' : null;

/** The stretch of a word around a sort that its model can read. */
export function specimenOf(word: Word, sort: Sort, repeat: number): Specimen {
  const model = modelOf(sort)!;
  let closed = 0;
  const slots = word.flatMap(({ sort: own, placed: { x, y } }): (Slot | null)[] => {
    if (own && model === 'ara' && isStroke(own)) {
      closed += own.form.advance;
      return [];
    }
    return [
      own && (modelOf(own) ?? (own.kind === 'signs' && 'fra')) === model ? { sort: own, x: x - closed, y } : null,
    ];
  });
  const stretch = runsOf(slots, (a, b) => !a || !b).find((run) => run.some((slot) => slot?.sort === sort)) as Slot[];
  // Strokes can overlap, and then leave less room than their advances.
  let reach = stretch[0]!.x;
  const set = stretch.map((slot) => {
    const x = closed > 0 ? reach : slot.x;
    reach = x + slot.sort.form.advance;
    return { ...slot, x: x - stretch[0]!.x };
  });
  return { slots: set, model, repeat };
}

const widthOf = ({ slots }: Specimen): number => Math.max(...slots.map(({ sort, x }) => x + sort.form.advance));

function readLine(recognise: Recogniser, specimens: readonly Specimen[]): Recognised[] {
  const [
    {
      model,
      repeat,
      slots: [first],
    },
  ] = specimens as [Specimen];
  const { unit } = first!.sort.form;
  const outline: number[] = [];
  let end = 0;
  const starts = specimens.map((specimen) => {
    const start = end;
    for (const { sort, x, y } of specimen.slots)
      for (let at = 0; at < sort.outline.length; at += 2)
        outline.push(start + x + sort.outline[at]!, y + sort.outline[at + 1]!);
    end += widthOf(specimen) + LINE.space * unit;
    return start;
  });
  const ink = inkOf(outline);
  const window = {
    left: ink.left - LINE.margin * unit,
    right: ink.right + LINE.margin * unit,
    top: Math.max(ink.top, unit) + LINE.margin * unit,
    bottom: Math.min(ink.bottom, -LINE.below * unit) - LINE.margin * unit,
  };
  const [long, tall] = [window.right - window.left, window.top - window.bottom];
  if (!(long < LINE.longest * unit && tall < LINE.tallest * unit)) return [];
  const [width, height] = [
    Math.ceil((long / unit) * PIXELS_PER_UNIT * WIDTHS[repeat]!),
    Math.ceil((tall / unit) * PIXELS_PER_UNIT),
  ];
  const coverage = coverageOf(outline, window, width, height);
  const data = new Uint8Array(coverage.length);
  for (let at = 0; at < data.length; at++) data[at] = 255 - 255 * coverage[at]!;

  const inEms = (pixel: number): number => window.left + (pixel * long) / width;
  const read = specimens.map((specimen) => ({ ...specimen, letters: [] as Letter[] }));
  for (const letter of recognise({ width, height, channels: 1, data }, model)) {
    if (/[\s\p{M}\p{Cf}\u0640]/u.test(letter.text)) continue;
    const middle = inEms((letter.left + letter.right) / 2);
    const index = bestOf(starts.keys(), (at) =>
      Math.min(middle - starts[at]!, starts[at]! + widthOf(specimens[at]!) - middle),
    )!;
    const [left, right] = [inEms(letter.left) - starts[index]!, inEms(letter.right) - starts[index]!];
    read[index]!.letters.push({ ...letter, left, right });
  }
  return read;
}

/** Recognises specimens, set side by side in lines of one typeface. */
export function recogniseAll(recognise: Recogniser, specimens: readonly Specimen[]): Recognised[] {
  const alike = groupBy(specimens, ({ model, repeat, slots }) => `${model} ${repeat} ${slots[0]!.sort.form.unit}`);
  return [...alike.values()]
    .flatMap((own) =>
      loadsOf(own, (specimen) => widthOf(specimen) / specimen.slots[0]!.sort.form.unit + LINE.space, LINE.length),
    )
    .flatMap((line) => readLine(recognise, line));
}
