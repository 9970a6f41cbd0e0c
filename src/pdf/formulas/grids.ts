import { centreX, centreY, heightOf } from '../../document/box.ts';
import { runsOf } from '../../document/collections.ts';
import { fenced, grid } from '../../document/formulas/latex.ts';
import { chainsOf, type Term } from './chain.ts';
import { axisOf, boxOf, built, type Piece, sizeOf } from './piece.ts';
import type { Sheet } from './sheet.ts';
import { isGrown, latexOfTerms } from './write-terms.ts';

const CLOSERS: Readonly<Record<string, string>> = { '(': ')', '[': ']', '{': '}', '|': '|', '‖': '‖' };
/** In ems: the least gap between a matrix's columns, and the widest within a system. */
const COLUMN_GAP = 0.6;
const SYSTEM_GAP = 4;

export const opensGrid = (piece: Piece): boolean => piece.axis !== undefined && Object.hasOwn(CLOSERS, piece.sign);

/** The nearest bracket to the right that is as tall, if it is the one that closes this. */
export function closerOf(sheet: Sheet, open: Piece): Piece | undefined {
  const isAsTall = ({ top, bottom }: Piece): boolean =>
    Math.abs(top - open.top) + Math.abs(bottom - open.bottom) < 0.3 * open.size;
  const [next] = sheet
    .filter(
      (piece) =>
        piece.axis !== undefined &&
        piece.left > open.left &&
        isAsTall(piece) &&
        [open.sign, CLOSERS[open.sign]].includes(piece.sign),
    )
    .sort((a, b) => a.left - b.left);
  return next?.sign === CLOSERS[open.sign] ? next : undefined;
}

/** Pieces in groups from the left, parted where a gap runs through all their rows. */
function columnsOf(pieces: readonly Piece[], gap: number): Piece[][] {
  let right = -Infinity;
  return runsOf(
    pieces.toSorted((a, b) => a.left - b.left),
    (last, piece) => {
      right = Math.max(right, last.right);
      return piece.left - right > gap;
    },
  );
}

/** A system ends where what follows stands level with the middle of its brace. */
function systemAfter(sheet: Sheet, brace: Piece): Piece[] {
  const em = brace.size;
  const beyond = sheet.within({ ...brace, left: brace.right, right: Infinity });
  const end = Math.min(...beyond.filter((piece) => heightOf(piece) > 0.8 * heightOf(brace)).map(({ left }) => left));
  const system: Piece[] = [];
  for (const column of columnsOf(
    beyond.filter(({ left }) => left < end),
    0.2 * em,
  )) {
    const gap = (boxOf(column).left - boxOf([brace, ...system]).right) / em;
    const isLevel = column.every((piece) => Math.abs(axisOf(piece) - centreY(brace)) < 0.3 * em);
    const hasMiddleRow = system.some(
      (piece) => Math.abs(axisOf(piece) - centreY(brace)) < 0.15 * em && piece.size > 0.9 * em,
    );
    const goesOn = hasMiddleRow && gap < COLUMN_GAP && column[0]!.kind !== 'prose' && !/[⇔⟺⇒⟹]/.test(column[0]!.sign);
    if (gap > SYSTEM_GAP || (isLevel && !goesOn)) break;
    system.push(...column);
  }
  return system;
}

/** A matrix, a determinant, a binomial or a system: several rows that one tall bracket holds. */
export function buildGrid(sheet: Sheet, open: Piece): void {
  const close = closerOf(sheet, open);
  if (!close && (open.sign !== '{' || !isGrown(open))) return;
  const inside = close
    ? sheet.within({ ...open, left: centreX(open), right: centreX(close) })
    : systemAfter(sheet, open);
  const rows = chainsOf(inside, Infinity);
  // Bars may as well close one value and open the next.
  if (rows.length < 2 || (close && inside.some(({ kind }) => kind === 'prose') && open.sign === '|')) return;
  const areLines = rows.every(({ anchor }, at) => {
    const above = rows[at - 1]?.anchor;
    const isAlike =
      !above ||
      anchor.kind === 'built' ||
      above.kind === 'built' ||
      Math.abs(anchor.size - above.size) < 0.15 * above.size;
    return isAlike && (!above || axisOf(anchor) - axisOf(above) > 0.7 * anchor.size);
  });
  if (!areLines && close) return;
  const starts = close
    ? columnsOf(inside, (isGrown(open) ? COLUMN_GAP : COLUMN_GAP / 2) * sizeOf(inside)).map(([first]) => first!.left)
    : [-Infinity];
  const columnOf = ({ base }: Term): number => starts.findLastIndex((start) => start <= base.left);
  const cells = rows.map(({ terms }) =>
    starts.map((_, at) => latexOfTerms(terms.filter((term) => columnOf(term) === at))),
  );
  const isRead = !cells.flat().includes(null) && areLines;
  const latex = isRead ? fenced(open.sign, grid(cells as string[][]), close?.sign ?? '') : null;
  const parts = [open, ...inside, ...(close ? [close] : [])];
  sheet.replace(parts, { ...built(open, parts, latex), size: sizeOf(inside) });
}
