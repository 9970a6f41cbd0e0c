import { areaOf, type Box, heightOf, overlapX, overlapY, sharedArea, widthOf } from '../../document/box.ts';
import { flatMap, median } from '../../document/collections.ts';
import { ACCENTS } from '../../document/formulas/signs.ts';
import type { Line, Page } from '../../document/page.ts';
import { buildAccent, buildOnBar } from './bars.ts';
import { chainsOf } from './chain.ts';
import { composeSigns } from './compose.ts';
import { type Formula, formulasIn } from './formulas-in.ts';
import { buildGrid, closerOf, opensGrid } from './grids.ts';
import { buildLimits, takesLimits } from './limits.ts';
import { linesToSearch } from './may-hold-formulas.ts';
import { drawnPiece, type Piece, type Source } from './piece.ts';
import { readPieces } from './read-pieces.ts';
import { isRulePicture, type Rules, rulesOf } from './rules.ts';
import { Sheet } from './sheet.ts';

export interface Found {
  readonly formulas: readonly Formula[];
  /** All that were searched. */
  readonly glyphs: readonly Source[];
}

const NONE: Found = { formulas: [], glyphs: [] };

/** A page with more is a map or a directory, and the search would be slow. */
const MAX = { glyphs: 12_000, pieces: 4000 };
/** In ems: the widest gap within a row. */
const ROW_REACH = 1.1;
/** In points. An exponent leaves as much room after it as text of this size does. */
const USUAL_SIZE = 10;

/** The formulas among the given lines of a page, which are rebuilt from its glyphs and strokes. */
export function findFormulas(page: Page, lines: readonly Line[]): Found {
  const glyphs = page.glyphs?.();
  if (!glyphs || page.origin !== 'text-layer' || glyphs.glyphs.count > MAX.glyphs) return NONE;
  const searched = linesToSearch(page, glyphs, lines);
  if (searched.length === 0) return NONE;
  const read = readPieces(glyphs, searched, page.lines);
  if (read.length > MAX.pieces) return NONE;
  const pieces = composeSigns(read);
  const rules = rulesOf(page);
  const sheet = new Sheet([...pieces, ...drawnSigns(page, rules, pieces)], rules.bars);
  buildStructures(sheet);
  const hooks = (page.strokes?.roots ?? []).map((hook) => ({ ...hook, left: hook.left - heightOf(hook) / 2 }));
  const strokes = (page.strokes?.others ?? []).filter(
    (stroke) => !hooks.some((hook) => overlapX(hook, stroke) > widthOf(stroke) / 2 && overlapY(hook, stroke) > 0),
  );
  const chains = chainsOf([...sheet.pieces], ROW_REACH, rules.walls);
  const pictures = page.images.filter((image) => !isRulePicture(image));
  const formulas = formulasIn(chains, { strokes, bars: [...sheet.bars], pictures });
  return { formulas, glyphs: formulas.length > 0 ? flatMap(pieces, ({ sources }) => sources) : [] };
}

/** The hooks of roots, and upright strokes that stand close against a glyph. */
function drawnSigns({ strokes }: Page, { uprights, bars }: Rules, pieces: readonly Piece[]): Piece[] {
  const sizeBeside = (box: Box, reach: number): number =>
    median(
      pieces
        .filter(
          (piece) =>
            piece.kind !== 'prose' &&
            overlapY(piece, box) > 0 &&
            overlapX(piece, box) > -reach * Math.max(piece.size, USUAL_SIZE),
        )
        .map(({ size }) => size),
    );
  const hooks: Box[] = [];
  for (const hook of (strokes?.roots ?? []).toSorted((a, b) => widthOf(b) - widthOf(a))) {
    const hasBar = bars.some((bar) => Math.abs(bar.left - hook.right) < 2 && Math.abs(bar.top - hook.top) < 2);
    if (hasBar && !hooks.some((other) => sharedArea(other, hook) > areaOf(hook) / 2)) hooks.push(hook);
  }
  return [
    ...hooks.map((box) => drawnPiece(box, '√', sizeBeside(box, 1))),
    ...uprights.map((box) => drawnPiece(box, '|', sizeBeside(box, 0.4))),
  ].filter(({ size }) => size > 0);
}

/** What lies within a structure is narrower than it, so the narrowest are built first. */
function buildStructures(sheet: Sheet): void {
  const steps = [...sheet.bars].map((bar) => ({ width: widthOf(bar), build: () => buildOnBar(sheet, bar) }));
  const plan = (piece: Piece, width: number, build: (sheet: Sheet, piece: Piece) => void): void => {
    steps.push({ width, build: () => sheet.pieces.has(piece) && build(sheet, piece) });
  };
  for (const piece of sheet.pieces) {
    if (piece.kind === 'sign' && ACCENTS.has(piece.sign)) plan(piece, widthOf(piece) / 2, buildAccent);
    if (takesLimits(piece)) plan(piece, widthOf(piece), buildLimits);
    if (opensGrid(piece)) plan(piece, (closerOf(sheet, piece)?.right ?? 1e4 + heightOf(piece)) - piece.left, buildGrid);
  }
  for (const { build } of steps.sort((a, b) => a.width - b.width)) build();
}
