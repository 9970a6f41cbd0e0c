import { type Box, centreY, overlapY, union } from '../../document/box.ts';
import { isLargeOperator, isRelation } from '../../document/formulas/signs.ts';
import { axisOf, bodyOf, type Piece } from './piece.ts';

/** A piece on a row's own line, with its index and exponent. */
export interface Term {
  readonly base: Piece;
  readonly below: Piece[];
  readonly above: Piece[];
  /** Those that stand before it, as an isotope's do. */
  readonly before: Piece[];
  box: Box;
}

export interface Chain {
  readonly terms: Term[];
  /** The piece that tells the row's height and size: its last with a baseline, if it has one. */
  anchor: Piece;
}

/** In ems: how far off a row's line a piece may stand. A smaller one that is any further off is an index. */
const LEVEL = { usual: 0.35, centred: 0.24, touching: 0.15, smaller: 0.06, index: 0.015 };
/** Shares of a row's size. */
const [SMALL, SMALLER, NEARLY] = [0.78, 0.88, 0.96];
/** In ems: the gap before an index, within one, and between it and the height of what carries it. */
const SCRIPT = { first: 0.3, further: 0.4, apart: 0.12 };
/** A relation may be set this many times further off than other pieces. */
const RELATION_REACH = 1.5;
const MAX_PRESCRIPT = 3;

export const piecesOf = ({ base, below, above, before }: Term): Piece[] => [...before, base, ...below, ...above];

const isAlphanumeric = ({ kind }: Piece): boolean => kind === 'letter' || kind === 'digit';
const carries = ({ kind, sign }: Piece): boolean =>
  kind !== 'sign' || !(isRelation(sign) || /^[-−–+×({⟨,;:/]$/.test(sign));

/** How badly a piece fits as a row's next term; Infinity where it cannot be. */
function costInLine({ terms, anchor }: Chain, piece: Piece, reach: number): number {
  const last = terms.at(-1)!;
  const em = Math.max(anchor.size, piece.size);
  const gap = (piece.left - last.box.right) / em;
  if (gap > reach && (gap > RELATION_REACH * reach || !(isRelation(piece.sign) || isRelation(last.base.sign))))
    return Infinity;
  const centred = [piece, anchor].filter(({ axis }) => axis !== undefined);
  const drop = (centred.length > 0 ? axisOf(piece) - axisOf(anchor) : piece.baseline - anchor.baseline) / em;
  const mayBeScript = carries(last.base) && gap < SCRIPT.first && piece.size < NEARLY * anchor.size;
  const isSmall = piece.size < SMALLER * anchor.size;
  let limit = LEVEL.usual;
  if (centred.length > 0)
    limit = centred.some(({ kind }) => kind !== 'built') && !(mayBeScript && isSmall) ? LEVEL.usual : LEVEL.centred;
  else if (last.base.axis !== undefined) limit = LEVEL.centred;
  else if (mayBeScript && isSmall)
    limit = drop > 0 && piece.size < SMALL * em && /letter|function/.test(last.base.kind) ? LEVEL.index : LEVEL.smaller;
  else if ((mayBeScript && gap < 0.1 && isAlphanumeric(piece)) || anchor.size < SMALL * piece.size)
    limit = LEVEL.touching;
  return Math.abs(drop) < limit ? Math.min(Math.max(gap, 0), 2) / 4 + Math.abs(drop) / 2 : Infinity;
}

const isRaised = (piece: Piece, { base }: Term): boolean =>
  piece.axis === undefined && base.axis === undefined ? piece.baseline < base.baseline : axisOf(piece) < axisOf(base);

/** How badly a piece fits in the index or exponent of a row's last term. */
function costAsScript({ terms, anchor }: Chain, piece: Piece): number {
  const term = terms.at(-1)!;
  const { base } = term;
  const em = anchor.axis === undefined ? anchor.size : Math.max(anchor.size, base.size);
  const gap = (piece.left - term.box.right) / em;
  if (gap > SCRIPT.further || piece.left < base.left || !carries(base)) return Infinity;
  const last = (isRaised(piece, term) ? term.above : term.below).at(-1);
  const shared = overlapY(bodyOf(piece), last ? union(bodyOf(base), bodyOf(last)) : bodyOf(base)) / em;
  if (gap > (last || isLargeOperator(base.sign) ? SCRIPT.further : SCRIPT.first) || shared < -SCRIPT.apart)
    return Infinity;
  const goesOn =
    last && Math.abs(axisOf(last) - axisOf(piece)) < 0.05 * em && Math.abs(last.size - piece.size) < 0.05 * em;
  if (piece.size > (piece.kind === 'prose' ? SMALL : SMALLER) * em) {
    // Typed by hand, an index may be of nearly full size.
    const touches = shared > 0.1 && Math.abs(gap) < 0.1 && piece.size < 1.02 * em && piece.axis === undefined;
    if (!touches || piece.kind === 'prose' || !(goesOn || (base.kind === 'letter' && isAlphanumeric(piece))))
      return Infinity;
  }
  return goesOn ? Math.max(gap, 0) / 8 : 0.1 + Math.max(gap, 0) / 2 + Math.max(0.2 - shared, 0);
}

/** A large bracket or symbol says little of its row's size. */
function tellsMore(piece: Piece, { anchor, terms }: Chain): boolean {
  if (piece.axis !== undefined) return anchor.kind === 'sign' && anchor.axis !== undefined && piece.kind === 'built';
  if (anchor.axis !== undefined || (anchor.kind === 'sign' && piece.kind !== 'sign' && terms.length < 3)) return true;
  const isAlike = piece.size > SMALLER * anchor.size && SMALLER * piece.size < anchor.size;
  return (
    piece.kind !== 'sign' &&
    piece.kind !== 'unknown' &&
    (isAlike || piece.kind === 'prose' || (terms.length < 3 && piece.size > anchor.size))
  );
}

function isPrescript({ terms, anchor }: Chain, piece: Piece): boolean {
  const { box } = terms.at(-1)!;
  return (
    terms.length <= MAX_PRESCRIPT &&
    anchor.size < SMALLER * piece.size &&
    Math.abs(piece.left - box.right) < 0.2 * piece.size &&
    overlapY(box, piece) > 0 &&
    terms.every(({ base }) => isAlphanumeric(base))
  );
}

/** Reads pieces from the left into rows, from the top. No row has a gap of more than `reach` ems, or crosses a wall. */
export function chainsOf(pieces: readonly Piece[], reach: number, walls: readonly Box[] = []): Chain[] {
  const chains = new Set<Chain>();
  let open: Chain[] = [];
  for (const piece of pieces.toSorted((a, b) => a.left - b.left)) {
    let best: Chain | undefined;
    let [least, isScript] = [Infinity, false];
    const near = open.filter(({ terms }) => overlapY(terms.at(-1)!.box, piece) > -piece.size);
    for (const chain of near) {
      const inLine = costInLine(chain, piece, reach);
      const { below, above } = chain.terms.at(-1)!;
      const mayGoOn = below.length + above.length > 0 && piece.size < SMALL * chain.anchor.size;
      const cost = inLine < Infinity && !mayGoOn ? inLine : Math.min(inLine, costAsScript(chain, piece));
      if (cost < least) [best, least, isScript] = [chain, cost, cost !== inLine];
    }
    const term = best?.terms.at(-1);
    const isWall = (wall: Box): boolean =>
      wall.left > term!.box.right - 1 &&
      wall.right < piece.left + 1 &&
      wall.top < piece.bottom &&
      wall.bottom > piece.top;
    if (term && walls.some(isWall)) best = undefined;
    if (best && term && isScript) {
      (isRaised(piece, term) ? term.above : term.below).push(piece);
      term.box = union(term.box, piece);
      continue;
    }
    const marks = piece.kind === 'letter' ? near.filter((chain) => chain !== best && isPrescript(chain, piece)) : [];
    const before = marks.flatMap(({ terms }) => terms.flatMap(piecesOf));
    for (const chain of marks) chains.delete(chain);
    const next = { base: piece, below: [], above: [], before, box: before.reduce<Box>(union, piece) };
    if (best) {
      best.terms.push(next);
      if (tellsMore(piece, best)) best.anchor = piece;
    }
    if (best && marks.length === 0) continue;
    const isInReach = ({ terms, anchor }: Chain): boolean =>
      piece.left - terms.at(-1)!.box.right < 2 * reach * Math.max(anchor.size, piece.size);
    open = open.filter((chain) => chains.has(chain) && isInReach(chain));
    if (best) continue;
    open.push({ terms: [next], anchor: piece });
    chains.add(open.at(-1)!);
  }
  return [...chains].sort((a, b) => centreY(a.anchor) - centreY(b.anchor));
}
