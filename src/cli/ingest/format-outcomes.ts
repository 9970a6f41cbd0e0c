import { range } from '../files/format-split.ts';
import { plural } from '../terminal/plural.ts';
import { printable } from '../terminal/printable.ts';
import type { Book, Outcome } from './library-loader.ts';

const RESULTS = ['loaded', 'skipped', 'partial', 'failed'] as const;

const INDENT = ' '.repeat(9);

const lines = (all: readonly string[]): string => all.map((line) => `${printable(line)}\n`).join('');

export function formatPlan(books: readonly Book[]): string {
  return lines(
    books.flatMap(({ file, title, language, metadata }) => [
      file,
      ...[...Object.entries({ title, language }), ...Object.entries(metadata).sort()].flatMap(([key, value]) =>
        value === undefined ? [] : `  ${key}: ${value}`,
      ),
    ]),
  );
}

export function formatOutcome({
  file,
  result,
  message,
  totalChapters = 0,
  added = [],
  differences = [],
}: Outcome): string {
  return lines([
    `${result.padEnd(8)} ${file}: ${message ?? plural(totalChapters, 'chapter')}`,
    ...(added.length > 0 ? [`${INDENT}added ${added.join(', ')}`] : []),
    ...differences.map(
      ({ field, stored, sent }) =>
        `${INDENT}${field} stays ${stored === null ? 'empty' : JSON.stringify(stored)}, not ${JSON.stringify(sent)}`,
    ),
  ]);
}

/** The count of each result, then every chapter that waits for a person. */
export function formatSummary(outcomes: readonly Outcome[]): string {
  const counts = RESULTS.flatMap((result) => {
    const { length } = outcomes.filter((outcome) => outcome.result === result);
    return length > 0 ? `${length} ${result}` : [];
  });
  const waiting = outcomes.filter(({ toReview }) => toReview.length > 0);
  const total = waiting.reduce((sum, { toReview }) => sum + toReview.length, 0);
  const differing = outcomes.filter(({ differences }) => differences?.length).length;
  return lines([
    '',
    `${plural(outcomes.length, 'book')}: ${counts.join(', ')}.`,
    ...(differing > 0 ? [`The stored details of ${plural(differing, 'book')} differ, and were kept.`] : []),
    total === 0 ? 'Nothing waits for review.' : `${plural(total, 'chapter')} to review:`,
    ...waiting.flatMap(({ file, toReview }) => [
      `  ${file}`,
      ...toReview.map(({ title, pageStart, pageEnd, reasons }) => {
        const pages = pageStart === null ? '' : `, p. ${range(pageStart, pageEnd)}`;
        return `    ${title}${pages} (${reasons.join('; ')})`;
      }),
    ]),
  ]);
}
