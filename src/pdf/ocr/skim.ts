import { overlapY, widthOf } from '../../document/box.ts';
import { FEW_LINES, type InkLine, type InkPage } from './ink-lines.ts';

const MIN_HEADING_SCALE = 1.15;
/** In ems of the body: how much heading text is read at most, and how wide a line must be to be more than a folio. */
const BUDGET = 150;
const FOLIO_WIDTH = 3;
const MAX_LINES_AT_END = 8;
/** A line that takes this share of the page's width is text, however it is set. */
const FULL_LINE = 0.62;
/** What a shorter line gains, where each body size counts for 1. */
const EMPHASIS = { shaded: 0.3, bold: 0.15 };

/** The lines on the first rows of a page, taken from one of its ends. */
function outermost(lines: readonly InkLine[], rows: number, bodySize: number): InkLine[] {
  const taken: InkLine[] = [];
  let count = 0;
  for (const line of lines) {
    const isWide = widthOf(line.box) > FOLIO_WIDTH * bodySize;
    const sharesRow = taken.some((other) => overlapY(other.box, line.box) > 0);
    if (count >= rows && !sharesRow) break;
    if (isWide && !sharesRow) count++;
    taken.push(line);
  }
  return taken.slice(0, MAX_LINES_AT_END);
}

/** The lines that can tell where a chapter starts: those that stand out, the running head and the page number. */
export function prominentLines({ lines, bodySize, ink }: InkPage): Set<InkLine> {
  if (lines.length <= FEW_LINES) return new Set(lines);
  const isFull = (line: InkLine): boolean => widthOf(line.box) > FULL_LINE * ink.width;
  const ends = [...outermost(lines, 2, bodySize), ...outermost(lines.toReversed(), 1, bodySize)];
  const chosen = new Set(ends.filter((line) => !isFull(line) || line === lines[0]));
  const weightOf = (line: InkLine): number =>
    line.size / bodySize +
    (line.shaded && !isFull(line) ? EMPHASIS.shaded : 0) +
    (line.bold && !isFull(line) ? EMPHASIS.bold : 0);
  let spent = 0;
  for (const line of lines.toSorted((a, b) => weightOf(b) - weightOf(a))) {
    if (weightOf(line) < MIN_HEADING_SCALE || spent > BUDGET) break;
    spent += FOLIO_WIDTH + widthOf(line.box) / line.size;
    chosen.add(line);
  }
  return chosen;
}
