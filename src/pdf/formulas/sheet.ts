import { type Box, centreX, centreY, overlapY, union } from '../../document/box.ts';
import { bodyOf, boxOf, type Piece } from './piece.ts';

/** The pieces and bars of a page that are not yet part of anything larger. */
export class Sheet {
  readonly pieces: Set<Piece>;
  readonly bars: Set<Box>;
  readonly #allBars: readonly Box[];

  constructor(pieces: readonly Piece[], bars: readonly Box[]) {
    this.pieces = new Set(pieces);
    this.bars = new Set(bars);
    this.#allBars = bars;
  }

  filter(holds: (piece: Piece) => boolean): Piece[] {
    const found: Piece[] = [];
    for (const piece of this.pieces) if (holds(piece)) found.push(piece);
    return found;
  }

  /** Those whose middles lie in a box. */
  within({ left, top, right, bottom }: Box): Piece[] {
    return this.filter(
      (piece) => centreY(piece) > top && centreY(piece) < bottom && centreX(piece) > left && centreX(piece) < right,
    );
  }

  replace(parts: readonly Piece[], whole: Piece, bar?: Box): void {
    for (const part of parts) this.pieces.delete(part);
    if (bar) this.bars.delete(bar);
    this.pieces.add(whole);
  }

  /** The row that lies straight over (-1) or under (1) a mark, within `reach` ems of it and with no bar between. */
  beside(mark: Box, side: 1 | -1, reach: number, except?: Piece): Piece[] {
    const y = centreY(mark);
    const gapOf = (box: Box): number => (side > 0 ? box.top - y : y - box.bottom);
    const bars = [...this.bars].filter(
      (bar) => bar !== mark && gapOf(bar) > 0 && bar.left < centreX(mark) && bar.right > centreX(mark),
    );
    const limit = Math.min(...bars.map(gapOf));
    const column = this.filter(
      (piece) =>
        piece !== except &&
        centreX(piece) > mark.left - 0.5 &&
        (piece.sign === "'" ? piece.left + 1 : centreX(piece)) < mark.right + 0.5 &&
        gapOf(piece) > -0.15 * piece.size &&
        side * (centreY(piece) - y) > 0 &&
        side * (centreY(piece) - y) < limit,
    ).sort((a, b) => gapOf(bodyOf(a)) - gapOf(bodyOf(b)));
    const [first] = column;
    if (!first || gapOf(bodyOf(first)) > reach * first.size) return [];
    let band = bodyOf(first);
    const row: Piece[] = [];
    // An index may hang clear of its base.
    const isPaired = (a: Piece, b: Piece): boolean =>
      Math.min(a.size, b.size) < 0.85 * Math.max(a.size, b.size) &&
      Math.abs(a.size < b.size ? a.left - b.right : b.left - a.right) < 0.25 * Math.max(a.size, b.size) &&
      overlapY(bodyOf(a), bodyOf(b)) > -0.12 * Math.max(a.size, b.size);
    const joins = (piece: Piece): boolean =>
      !row.includes(piece) &&
      (overlapY(bodyOf(piece), band) >= 0.05 * piece.size || row.some((own) => isPaired(own, piece)));
    for (let next = [first]; next.length > 0; next = column.filter(joins)) {
      band = next.map(bodyOf).reduce(union, band);
      row.push(...next);
    }
    return row;
  }

  /** Whether a row is part of a longer line, and not of the next fraction at the height `y`. */
  runsOn(row: readonly Piece[], y: number): boolean {
    const box = boxOf(row);
    const hasBar = (piece: Piece): boolean =>
      this.#allBars.some(
        (bar) => Math.abs(centreY(bar) - y) < 1 && bar.left < centreX(piece) && bar.right > centreX(piece),
      );
    const isNext = (piece: Piece): boolean =>
      piece.axis === undefined &&
      Math.max(piece.left - box.right, box.left - piece.right) < 0.5 * piece.size &&
      row.some(
        (own) =>
          Math.abs(own.baseline - piece.baseline) < 0.08 * own.size && Math.abs(own.size - piece.size) < 0.1 * own.size,
      ) &&
      !row.includes(piece) &&
      !hasBar(piece);
    return this.filter(isNext).length > 0;
  }
}
