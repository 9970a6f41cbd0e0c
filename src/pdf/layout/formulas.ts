import { areaOf, type Box, centreY, sharedArea } from '../../document/box.ts';
import { flatMap, groupBy } from '../../document/collections.ts';
import type { Line, Word } from '../../document/page.ts';
import type { Found } from '../formulas/find-formulas.ts';
import type { Formula } from '../formulas/formulas-in.ts';
import type { Source } from '../formulas/piece.ts';
import type { Draft } from './drafts.ts';
import { boxAround, directionOf, startOf } from './geometry.ts';
import type { Unread } from './place-pictures.ts';
import { type Row, withWords } from './row.ts';

/** Stands in the text for a formula that is kept as a picture. */
const GAP = '[…]';
/** In ems: the part of a line's box that lies above its minus signs and below them, and how far off a line may be. */
const LINE = { above: 0.55, below: 0.5, off: 0.45 };
const NO_OVERHANG = { above: 0, below: 0 };
/** In points. */
const SLACK = 0.3;
const MARGIN = 1.5;

const middleOf = ({ left, right }: Source): number => (left + right) / 2;
const isIn = (word: Word, source: Source): boolean =>
  middleOf(source) > word.left - SLACK && middleOf(source) < word.right + SLACK;

/** What is left of a word once the glyphs of formulas are taken from it: a bracket, a comma, or a word that touched one. */
function restOf(word: Word, glyphs: readonly Source[], taken: ReadonlySet<Source>): Word[] {
  const own = glyphs.filter((source) => isIn(word, source));
  if (!own.some((source) => taken.has(source))) return [word];
  const rests: Source[][] = [[]];
  for (const source of own) {
    if (taken.has(source)) rests.push([]);
    else rests.at(-1)?.push(source);
  }
  return rests.flatMap((rest) => {
    const shown = rest
      .map(({ text }) => text)
      .join('')
      .normalize('NFKC');
    const text = /\p{Lo}/u.test(shown) ? (word.text.match(/\p{Lo}[\p{Lo}\p{M}]*[،؛:.]?/gu)?.join('') ?? shown) : shown;
    return text
      ? {
          ...word,
          text,
          left: Math.min(...rest.map(({ left }) => left)),
          right: Math.max(...rest.map(({ right }) => right)),
        }
      : [];
  });
}

function wordOf({ latex, box, size }: Formula): Word {
  const text = latex === null ? GAP : `$${latex}$`;
  return {
    text,
    left: box.left,
    right: box.right,
    size,
    bold: false,
    italic: false,
    monospace: false,
    formula: { latex, box },
  };
}

/** One line of a formula and the lines beside it. */
function joined(formula: Formula, hosts: readonly Line[], like: Line): Line {
  const { axis, size, box } = formula;
  const word = wordOf(formula);
  const direction = hosts.length > 0 ? directionOf(hosts) : 'ltr';
  const words = flatMap(
    hosts.toSorted((a, b) => startOf(a.box, direction) - startOf(b.box, direction)),
    (line) => line.words,
  );
  const middle = (one: Word): number => (direction === 'rtl' ? -1 : 1) * (one.left + one.right);
  const next = words.findIndex((other) => middle(other) > middle(word));
  const own = {
    ...like,
    direction,
    size,
    box: { ...box, top: axis - LINE.above * size, bottom: axis + LINE.below * size },
  };
  const host = hosts.reduce((a, b) => (b.text.length > a.text.length ? b : a), hosts[0] ?? own);
  const line = withWords(
    { ...(Math.abs(host.size - size) < size / 4 ? host : own), direction },
    words.toSpliced(next < 0 ? words.length : next, 0, word),
  );
  return { ...line, bold: words.length > 0 && hosts.every(({ bold }) => bold) };
}

/** The lines with each formula as one word, in the line that it stands in. */
export function withFormulas(lines: readonly Line[], { formulas, glyphs }: Found): readonly Line[] {
  const [first] = lines;
  if (formulas.length === 0 || !first) return lines;
  const taken = new Set(flatMap(formulas, ({ sources }) => sources));
  const touched = new Set([...taken].map(({ line }) => line));
  const byLine = groupBy(
    glyphs.filter(({ line }) => touched.has(line)).sort((a, b) => a.left - b.left),
    ({ line }) => line,
  );
  const slotOf = new Map(lines.map(({ key }, slot) => [key, slot]));
  // Each line keeps its place in the order drawn, which tells columns from tables.
  const slots = lines.map((line): Line[] => {
    const own = line.key === undefined ? undefined : byLine.get(line.key);
    if (!own) return [line];
    const words = flatMap(line.words, (word) => restOf(word, own, taken));
    return words.length > 0 ? [withWords(line, words)] : [];
  });
  for (const formula of formulas) {
    const { axis, size, box, sources, neighbours } = formula;
    const own = [...neighbours, ...sources].flatMap(({ line }) => slotOf.get(line) ?? []);
    const isBeside = (line: Line): boolean =>
      Math.abs(centreY(line.box) - axis) < LINE.off * Math.max(size, line.size) &&
      Math.max(line.box.left - box.right, box.left - line.box.right) < 1.2 * size;
    const hostSlots = [...new Set(own)].filter((slot) => slots[slot]?.some(isBeside));
    const hosts = flatMap(hostSlots, (slot) => slots[slot]?.filter(isBeside) ?? []);
    for (const slot of hostSlots) slots[slot] = slots[slot]?.filter((line) => !hosts.includes(line)) ?? [];
    const above = (): number =>
      Math.max(
        lines.findLastIndex((line) => line.box.bottom < axis + size),
        0,
      );
    const slot = hostSlots.length > 0 ? Math.min(...hostSlots) : (own[0] ?? above());
    slots[slot]?.push(joined(formula, hosts, lines[slot] ?? first));
    for (const [key, at] of slotOf) if (hostSlots.includes(at) && slots[at]?.length === 0) slotOf.set(key, slot);
  }
  return slots.flat();
}

/** A row that is one formula, with any stop or comma after it. */
export const isDisplayed = ({ words }: Row): boolean =>
  words[0]?.formula !== undefined &&
  (words.length === 1 || (words.length === 2 && /^[.,;]$/.test(words[1]?.text ?? '')));

/** How far a row's formulas reach above and below its own line. */
export function overhangOf({ words, box, text }: Row): { readonly above: number; readonly below: number } {
  if (!text.includes('$') && !text.includes(GAP)) return NO_OVERHANG;
  const formulas = flatMap(words, ({ formula }) => (formula ? [formula] : []));
  const whole = boxAround([{ box }, ...formulas]);
  return { above: box.top - whole.top, below: whole.bottom - box.bottom };
}

/** The formulas of the drafts that are kept as pictures, in the order of their gaps. A figure shows its own labels. */
export function unreadFormulas(drafts: readonly Draft[], figures: readonly Box[]): Unread[] {
  const wordsOf = (draft: Draft): readonly Word[] => {
    if (draft.kind === 'block') return [];
    const holders: readonly (Row | Line)[] =
      draft.kind === 'text' ? draft.rows : draft.parts.flatMap(({ cells }) => cells.flat(2));
    return flatMap(holders, ({ words }) => words);
  };
  return flatMap(drafts, wordsOf).flatMap(({ formula }) => {
    if (formula?.latex !== null) return [];
    const { left, top, right, bottom } = formula.box;
    if (figures.some((figure) => sharedArea(figure, formula.box) > 0.9 * areaOf(formula.box))) return [];
    return {
      box: { left: left - MARGIN, top: top - MARGIN, right: right + MARGIN, bottom: bottom + MARGIN },
      math: true,
    };
  });
}
