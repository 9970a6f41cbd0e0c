import { shareOf } from '../../../document/collections.ts';
import { isMarked, type Label } from '../label.ts';
import { labelOf, numberOf, type Start } from '../series/start.ts';
import type { Evidence } from './evidence.ts';

/** How strongly a label says "chapter". Lessons outweigh the chapters or units that hold them. */
const LABEL_WEIGHTS: Readonly<Record<Label['kind'], number>> = {
  lesson: 4.5,
  surah: 4,
  chapter: 3.5,
  unit: 2.2,
  learnt: 1.8,
  bare: 1.5,
  part: 1,
  section: 0.3,
  letter: 0,
  appendix: -3,
  dotted: -3,
};
const ORDER_WEIGHT = 1.5;

/** A bare 1 and 2 are soon found by chance, so a count of bare numbers is taken to have this many steps at least. */
const MIN_BARE_STEPS = 3;

/**
 * What going back to 1 is worth, beside a step onward. Lessons start again in each unit; bare numbers that do so count
 * the steps inside each chapter, and what counting they do is worth less.
 */
const RESTART = { marked: 0.7, bare: -3, bareCounting: 0.6 };

/** What the labels and their numbers say. */
export function labelEvidence(starts: readonly Start[], kind: Label['kind'] | null): Evidence[] {
  if (kind === null) return [];
  const weight = LABEL_WEIGHTS[kind] * shareOf(starts, (start) => labelOf(start)?.kind === kind);
  if (weight <= 0) return [{ weight, says: 'they are numbered as sections or appendices are' }];

  const marks = starts.map((start) => isMarked(labelOf(start)));
  const marked = marks.includes(true);
  const numbers = starts.map(numberOf);
  const steps = numbers.slice(1).filter((number, i) => number !== null && number - 1 === numbers[i]).length;
  const counting = steps / Math.max(marks[0] ? 1 : MIN_BARE_STEPS, numbers.length - 1);
  const restarting = shareOf(numbers.slice(1), (number) => number === 1);
  const order = marked
    ? counting + RESTART.marked * restarting
    : counting * (restarting > 0 ? RESTART.bareCounting : 1) + RESTART.bare * restarting;
  return [
    marked
      ? { weight, says: `they open with a marker word (${kind})` }
      : { weight: weight * counting, says: 'they are numbered' },
    {
      weight: ORDER_WEIGHT * order,
      says: order > 0 ? 'their numbers run in order' : 'their numbers keep starting again',
    },
  ];
}
