import { type Box, centreX, centreY, heightOf, overlapX, widthOf } from '../../document/box.ts';
import { accented, fraction, root } from '../../document/formulas/latex.ts';
import { isOperation, isRelation } from '../../document/formulas/signs.ts';
import { chainsOf } from './chain.ts';
import { axisOf, boxOf, built, type Piece, sizeOf, whole } from './piece.ts';
import type { Sheet } from './sheet.ts';
import { latexOf } from './write-terms.ts';

/** In ems: how far from its bar a fraction's term may stand, and what is under any other mark. */
const REACH = { term: 0.85, marked: 0.6 };
/** In ems: how far a term may jut out from its bar, lie off its middle, or fall short of it. */
const FIT = { jut: 0.3, offCentre: 0.45, slack: 1 };

const anchorOf = (pieces: readonly Piece[]): Piece => chainsOf(pieces, Infinity)[0]!.anchor;
const hasProse = (pieces: readonly Piece[]): boolean => pieces.some(({ kind }) => kind === 'prose');

function fits(row: readonly Piece[], bar: Box): boolean {
  if (row.length === 0) return false;
  const [box, em] = [boxOf(row), sizeOf(row)];
  const jut = Math.max(bar.left - box.left, box.right - bar.right);
  return jut < FIT.jut * em && Math.abs(centreX(box) - centreX(bar)) < FIT.offCentre * em;
}

function buildRoot(sheet: Sheet, bar: Box): boolean {
  const y = centreY(bar);
  const [hook] = sheet.filter(
    ({ sign, right, top, size }) =>
      sign === '√' && Math.abs(right - bar.left) < 0.4 * size && Math.abs(top - y) < 0.25 * size,
  );
  if (!hook) return false;
  const radicand = sheet.within({ ...bar, top: y, bottom: hook.bottom + 1 }).filter((piece) => piece !== hook);
  if (radicand.length === 0) return false;
  const em = sizeOf(radicand);
  const degree = sheet
    .within({ left: hook.left - 0.1 * em, right: hook.right, top: y - 0.2 * em, bottom: y + 0.6 * heightOf(hook) })
    .filter((piece) => piece !== hook && piece.size < 0.8 * em);
  const parts = [hook, ...radicand, ...degree];
  sheet.replace(parts, built(anchorOf(radicand), parts, whole([latexOf(radicand), latexOf(degree)], root), [bar]), bar);
  return true;
}

function buildFraction(sheet: Sheet, bar: Box): boolean {
  const [above, below] = [sheet.beside(bar, -1, REACH.term), sheet.beside(bar, 1, REACH.term)];
  if (above.length === 0 && below.length === 0) return false;
  const isUnderBar = (other: Box): boolean =>
    other !== bar && overlapX(other, bar) > 0 && other.top < bar.top && bar.top - other.top < sizeOf(below) / 2;
  if (above.length === 0 && [...sheet.bars].some(isUnderBar)) return false;
  const [parts, y] = [[...above, ...below], centreY(bar)];
  const em = sizeOf(parts);
  const hosts = sheet.filter((piece) => {
    const gap = Math.max(piece.left - bar.right, bar.left - piece.right);
    return Math.abs(axisOf(piece) - y) < 0.2 * piece.size && gap > -0.2 * em && gap < 1.2 * em && piece.size > 0.9 * em;
  });
  const isLopsided = above.length === 0 || below.length === 0;
  const isInSum = hosts.some(({ sign }) => isRelation(sign) || (isOperation(sign) && !isLopsided));
  const isTight = widthOf(bar) - widthOf(boxOf(parts)) < FIT.slack * em;
  const isClear = fits(above, bar) && fits(below, bar);
  const standsApart = (): boolean => [above, below].every((row) => row.length === 0 || !sheet.runsOn(row, y));
  if (!(isInSum ? isClear || standsApart() : isClear && isTight && !hasProse(parts) && standsApart())) return false;
  const isContained = widthOf(boxOf([bar, ...parts])) - widthOf(bar) < 2 * FIT.jut * em;
  const latex = isContained && !isLopsided ? whole([latexOf(above), latexOf(below)], fraction) : null;
  sheet.replace(parts, { ...built(parts[0]!, parts, latex, [bar]), axis: y, size: em }, bar);
  return true;
}

function buildOverline(sheet: Sheet, bar: Box): void {
  const below = sheet.beside(bar, 1, REACH.marked);
  if (!fits(below, bar) || hasProse(below) || widthOf(bar) - widthOf(boxOf(below)) > 0.5 * sizeOf(below)) return;
  // A number alone under a rule is a total, or a page's number.
  if (below.every(({ kind }) => kind === 'digit' || kind === 'unknown') && !sheet.runsOn(below, Infinity)) return;
  const gap = boxOf(below).top - centreY(bar);
  const underlined = sheet.beside(bar, -1, 0.25);
  if (gap > 0.55 * sizeOf(below) || (fits(underlined, bar) && centreY(bar) - underlined[0]!.baseline < gap)) return;
  const latex = whole([latexOf(below)], (base) => accented(base, '¯'));
  sheet.replace(below, built(anchorOf(below), below, latex, [bar]), bar);
}

/** A bar is a root's, a fraction's or a conjugate's, if it is any formula's. */
export function buildOnBar(sheet: Sheet, bar: Box): void {
  if (!buildRoot(sheet, bar) && !buildFraction(sheet, bar)) buildOverline(sheet, bar);
}

/** A hat, bar, dot or arrow that is a glyph. */
export function buildAccent(sheet: Sheet, mark: Piece): void {
  const isArrow = isRelation(mark.sign);
  const reach = 0.15 * mark.size;
  const foot = isArrow ? centreY(mark) : mark.bottom - reach;
  const edge = { left: mark.left - reach, right: mark.right + reach, top: foot, bottom: foot };
  const row = sheet.beside(edge, 1, REACH.marked, mark);
  const isNarrow = widthOf(mark) < 0.6 * mark.size;
  const offCentre = (piece: Piece): number => Math.abs(centreX(piece) - centreX(mark));
  const base = isNarrow ? row.sort((a, b) => offCentre(a) - offCentre(b)).slice(0, 1) : row;
  if (base.length === 0 || hasProse(base) || !base.some(({ kind }) => kind !== 'sign')) return;
  if (isArrow && (boxOf(base).top - foot > 0.45 * sizeOf(base) || sheet.runsOn([mark], Infinity))) return;
  const latex = whole([latexOf(base)], (inner) => accented(inner, mark.sign));
  sheet.replace([mark, ...base], {
    ...built(anchorOf(base), [mark, ...base], latex),
    left: boxOf(base).left,
    right: boxOf(base).right,
  });
}
