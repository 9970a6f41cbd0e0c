import { flatMap } from '../../document/collections.ts';
import { lowerQuantile, sortedBy } from './geometry.ts';
import type { Row } from './row.ts';

const MAX_SPACES = 120;
/** The quantiles of the words' widths by the character, and of the steps between rows, that are the listing's own. */
const QUANTILE = { pitch: 0.7, step: 0.25 };
/** In ems. */
const MAX_LINE_STEP = 1.5;
/** A step this many times the usual one holds a blank line. */
const BLANK_STEP = 1.6;

/** The width of a character. */
export const pitchOf = (rows: readonly Row[]): number =>
  lowerQuantile(
    flatMap(rows, (row) => row.words).map(({ left, right, text }) => (right - left) / text.length),
    QUANTILE.pitch,
  ) || 1;

/** The rows with their words this much further right. */
export const movedBy = (rows: readonly Row[], shift: number): Row[] =>
  rows.map((row) => ({
    ...row,
    words: row.words.map((word) => ({ ...word, left: word.left + shift, right: word.right + shift })),
  }));

/** A listing's text, with the indents, spacing and blank lines that its positions show. */
export function codeOf(rows: readonly Row[]): string {
  const words = flatMap(rows, (row) => row.words);
  const pitch = pitchOf(rows);
  const margin = words.reduce((least, { left }) => Math.min(least, left), Number.POSITIVE_INFINITY);
  const steps = rows.map((row, index) => row.box.bottom - (rows[index - 1] ?? row).box.bottom);
  const lineStep = lowerQuantile(
    steps.filter((step) => step > 0),
    QUANTILE.step,
  );
  const spaces = (width: number, least: number): string =>
    ' '.repeat(Math.min(Math.max(Math.round(width / pitch), least), MAX_SPACES));
  return rows
    .map((row, index) => {
      const blank = (steps[index] as number) > BLANK_STEP * Math.min(lineStep, MAX_LINE_STEP * row.size) ? '\n' : '';
      if (row.direction === 'rtl' && /\p{Lo}/u.test(row.text)) return blank + row.text;
      const spaced = sortedBy(row.words, ({ left }) => left).map((word, at, all) => {
        const before = all[at - 1];
        return (before ? spaces(word.left - before.right, 1) : spaces(word.left - margin, 0)) + word.text;
      });
      return blank + spaced.join('');
    })
    .join('\n');
}
