import { centreY, heightOf, overlapX, overlapY, widthOf } from './box.ts';
import type { Direction, Line } from './page.ts';

/** An index or accent may stand over a line; anything wider than this many ems is another line. */
const MAX_OVERPRINT = 2;
/** A share of the shorter line's height. */
const SIGN_OVERLAP = 0.1;
/** In ems. */
const MIN_SENTENCE_WIDTH = 12;

/**
 * How level the lines of a row must be, in shares of the shorter one's height: what they have in common, and how far
 * apart their middles are. Prose has indices off its baseline, a form has unrelated boxes side by side, and a title
 * must not take in the small print beside it.
 */
const LEVEL = {
  prose: { shared: 0.45, apart: Infinity },
  fields: { shared: 0.6, apart: Infinity },
  titles: { shared: 0.6, apart: 0.35 },
};

type Purpose = keyof typeof LEVEL;

/** Lines that stand side by side. */
export interface LineRow {
  /** From the top. */
  readonly lines: Line[];
  /** The others are level with this one. */
  widest: Line;
}

function isBeside(a: Line, b: Line, purpose: Purpose): boolean {
  const shorter = Math.min(heightOf(a.box), heightOf(b.box));
  const shared = overlapY(a.box, b.box) / shorter;
  if (shared <= SIGN_OVERLAP || Math.abs(centreY(a.box) - centreY(b.box)) > LEVEL[purpose].apart * shorter)
    return false;
  const [narrow, wide] = widthOf(a.box) < widthOf(b.box) ? [a, b] : [b, a];
  // A root sign or a limit stands well off the baseline of its sentence.
  const isSign =
    narrow.text.length <= 2 && widthOf(wide.box) > MIN_SENTENCE_WIDTH * wide.size && overlapX(a.box, b.box) > 0;
  return (
    (isSign || shared > LEVEL[purpose].shared) && overlapX(a.box, b.box) < MAX_OVERPRINT * Math.min(a.size, b.size)
  );
}

/** Groups lines into rows, from the top. */
export function rowsAmong(lines: readonly Line[], purpose: Purpose = 'prose'): LineRow[] {
  const rows: LineRow[] = [];
  for (const line of lines.toSorted((a, b) => a.box.top - b.box.top)) {
    const row = rows.at(-1);
    if (row && isBeside(line, row.widest, purpose)) {
      row.lines.push(line);
      if (widthOf(line.box) > widthOf(row.widest.box)) row.widest = line;
    } else {
      rows.push({ lines: [line], widest: line });
    }
  }
  return rows;
}

/** Sorts a row's lines in place, into the order in which they are read. */
export const inReadingOrder = (lines: Line[], direction: Direction): Line[] =>
  lines.sort((a, b) => (direction === 'rtl' ? b.box.right - a.box.right : a.box.left - b.box.left));
