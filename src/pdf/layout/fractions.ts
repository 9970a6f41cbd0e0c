import { type Box, centreX, centreY, heightOf, widthOf } from '../../document/box.ts';
import { countWhile } from '../../document/collections.ts';
import type { Line, Word } from '../../document/page.ts';
import { sortedBy, startOf } from './geometry.ts';
import { withWords } from './row.ts';

/** In points. A longer rule is a table's or a frame's. */
const BAR = { shortest: 2, longest: 220, thickest: 1.5 };
const MAX_BARS = 400;
/** A bar's terms are looked for within so many points, among no more lines than this. */
const REACH = 24;
const MAX_NEAR = 100;
/** In ems from the bar: the middle of the line that it stands in, and the range of its terms' middles. */
const RISE = { host: 0.25, least: 0.35, most: 1.15 };
const SIMPLE_TERM = /^[-−√]?[\p{L}\p{N}.,′!]+$/u;

/**
 * Writes each stacked fraction as one word, such as `(x + 1)/2`, in the line that it stands in. A fraction is a short
 * rule at the middle height of a line, with words centred just over and under it.
 */
export function withFractions(lines: readonly Line[], rules: readonly Box[]): readonly Line[] {
  const bars = rules.filter(
    (rule) => heightOf(rule) < BAR.thickest && widthOf(rule) > BAR.shortest && widthOf(rule) < BAR.longest,
  );
  if (bars.length === 0 || bars.length > MAX_BARS) return lines;
  const byHeight = sortedBy(lines, ({ box }) => centreY(box));
  const changed = new Map<Line, readonly Word[]>();
  const wordsOf = (line: Line): readonly Word[] => changed.get(line) ?? line.words;

  // A fraction within a fraction has the shorter bar, and is joined first.
  for (const bar of bars.sort((a, b) => widthOf(a) - widthOf(b))) {
    const y = centreY(bar);
    const from = countWhile(byHeight, ({ box }) => centreY(box) < y - REACH);
    const to = countWhile(byHeight, ({ box }) => centreY(box) < y + REACH);
    if (to - from < 3) continue;
    const near = byHeight
      .slice(from, Math.min(to, from + MAX_NEAR))
      .filter(({ box, size }) => box.left < bar.right + 2 * size && box.right > bar.left - 2 * size);
    if (near.length < 3) continue;
    const rise = (line: Line): number => (y - centreY(line.box)) / line.size;
    const isOver = (word: Word): boolean => word.right > bar.left + 1 && word.left < bar.right - 1;
    const host = near.find((line) => Math.abs(rise(line)) < RISE.host && !wordsOf(line).some(isOver));
    if (!host) continue;
    const sides = [1, -1].map((sign) =>
      near.filter((line) => sign * rise(line) > RISE.least && sign * rise(line) < RISE.most),
    );
    const terms = sides.map((side) =>
      side.flatMap((line) => wordsOf(line).filter(isOver)).sort((a, b) => a.left - b.left),
    );
    if (!terms.every((term) => isCentredOn(bar, term))) continue;

    for (const line of sides.flat())
      changed.set(
        line,
        wordsOf(line).filter((word) => !isOver(word)),
      );
    const fraction = {
      ...(terms[0]?.[0] as Word),
      text: terms.map(termText).join('/'),
      left: bar.left,
      right: bar.right,
    };
    const words = wordsOf(host);
    const next = words.findIndex((word) => startOf(word, host.direction) > startOf(fraction, host.direction));
    changed.set(host, words.toSpliced(next < 0 ? words.length : next, 0, fraction));
  }
  if (changed.size === 0) return lines;
  return lines.flatMap((line) => {
    const words = changed.get(line);
    if (!words) return line;
    return words.length > 0 ? withWords(line, words) : [];
  });
}

function isCentredOn(bar: Box, term: readonly Word[]): boolean {
  const [first, last] = [term[0], term.at(-1)];
  if (!first || !last || first.left < bar.left - 2 || last.right > bar.right + 2) return false;
  return Math.abs((first.left + last.right) / 2 - centreX(bar)) < 0.5 * first.size;
}

function termText(term: readonly Word[]): string {
  const text = term.map((word) => word.text).join(' ');
  return SIMPLE_TERM.test(text) ? text : `(${text})`;
}
