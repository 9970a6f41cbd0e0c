import { centreX, centreY, overlapX, overlapY } from '../../document/box.ts';
import { stacked } from '../../document/formulas/latex.ts';
import { isLargeOperator } from '../../document/formulas/signs.ts';
import { axisOf, bodyOf, boxOf, merged, type Piece, whole } from './piece.ts';
import type { Sheet } from './sheet.ts';
import { latexOf } from './write-terms.ts';

/** In ems of the operator: how far off a limit stands, the widest gap within it, and how far off centre it lies. */
const LIMIT = { reach: 0.6, gap: 0.35, offCentre: 0.45 };
const SMALLER = 0.92;

export const takesLimits = ({ sign, kind }: Piece): boolean =>
  kind === 'function' ? /^(?:lim.*|max|min|sup|inf)$/.test(sign) : isLargeOperator(sign) || /^[→⟶⇌]$/.test(sign);

function limitOf(sheet: Sheet, operator: Piece, side: 1 | -1): Piece[] {
  // A large operator may be of a larger size than its line.
  const [operand] = sheet.filter(
    (piece) =>
      piece.axis === undefined &&
      piece.left > operator.left &&
      piece.left < operator.right + 2 * operator.size &&
      Math.abs(axisOf(piece) - axisOf(operator)) < 0.2 * piece.size,
  );
  const em = Math.min(operator.size, operand?.size ?? Infinity);
  const edge = side > 0 ? operator.bottom : operator.top;
  const gapOf = (piece: Piece): number => (side > 0 ? piece.top - edge : edge - piece.bottom) / em;
  const near = sheet.filter(
    (piece) => side * (centreY(piece) - edge) > 0 && gapOf(piece) > -0.2 && gapOf(piece) < 2 * LIMIT.reach,
  );
  const row = near.filter(
    (piece) => piece.size < SMALLER * em && gapOf(piece) < LIMIT.reach && overlapX(piece, operator) > 0,
  );
  if (row.length === 0) return [];
  const adjoins = (piece: Piece): boolean => {
    const box = boxOf(row.map(bodyOf));
    return !row.includes(piece) && overlapX(piece, box) > -LIMIT.gap * em && overlapY(bodyOf(piece), box) > 0.1 * em;
  };
  const next = (): Piece | undefined => near.find((piece) => piece.size < SMALLER * em && adjoins(piece));
  for (let piece = next(); piece; piece = next()) row.push(piece);
  // Small print that touches larger is an index of the next line.
  if (near.some((piece) => adjoins(piece) && piece.left < boxOf(row).left && piece.axis === undefined)) return [];
  return Math.abs(centreX(boxOf(row)) - centreX(operator)) < LIMIT.offCentre * em ? row : [];
}

/** What stands under and over a sum, an integral, a limit or the arrow of a reaction. */
export function buildLimits(sheet: Sheet, operator: Piece): void {
  const [below, above] = [
    limitOf(sheet, operator, 1),
    operator.kind === 'function' ? [] : limitOf(sheet, operator, -1),
  ];
  const parts = [operator, ...below, ...above];
  if (parts.length === 1) return;
  const latex = whole([operator.latex, latexOf(below), latexOf(above)], stacked);
  sheet.replace(parts, merged(operator, parts, { kind: 'built', sign: '', latex }));
}
