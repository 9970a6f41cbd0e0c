import {
  areaOf,
  type Box,
  centreX,
  centreY,
  heightOf,
  overlapX,
  overlapY,
  sharedArea,
  widthOf,
} from '../../document/box.ts';
import { type Chain, piecesOf, type Term } from './chain.ts';
import { axisOf, boxOf, type Source } from './piece.ts';
import { isFormula, stretchesOf } from './spans.ts';
import { latexOfTerms } from './write-terms.ts';

export interface Formula {
  /** Null where it has ink that could not be accounted for. */
  readonly latex: string | null;
  readonly box: Box;
  /** The height of its line's minus signs, and the size of its type. */
  readonly axis: number;
  readonly size: number;
  readonly sources: readonly Source[];
  /** The glyphs next to it on its line. */
  readonly neighbours: readonly Source[];
}

/** In ems: a picture of a sign is no taller, nor one of a whole formula. */
const PICTURE = { sign: 2.5, formula: 3.5 };
/** On a page with fewer formulas, a picture in a line is an icon. */
const MIN_FORMULAS = 2;

/** Ink that is part of no piece. */
interface Strays {
  readonly strokes: readonly Box[];
  readonly bars: readonly Box[];
  readonly pictures: readonly Box[];
}

const holds = (box: Box, other: Box): boolean =>
  centreX(other) > box.left && centreX(other) < box.right && centreY(other) > box.top && centreY(other) < box.bottom;

function straysIn(box: Box, em: number, { strokes, bars, pictures }: Strays): Box[] {
  const headroom = { ...box, top: box.top - 0.45 * em };
  const isSign = (picture: Box): boolean =>
    heightOf(picture) < Math.max(PICTURE.sign * em, heightOf(box) + em) &&
    !(sharedArea(picture, box) > 0.9 * areaOf(box) && widthOf(picture) > widthOf(box) + 2 * em) &&
    overlapX(picture, box) > -0.5 * em &&
    overlapY(picture, headroom) > Math.min(0.3 * em, heightOf(picture) / 2);
  return [
    ...strokes.filter((stroke) => holds(headroom, stroke) && heightOf(stroke) < heightOf(headroom) + em),
    ...bars.filter(
      (bar) =>
        holds({ ...box, top: box.top - 0.15 * em, bottom: box.bottom - 0.35 * em }, bar) &&
        widthOf(bar) < widthOf(box) + em,
    ),
    ...pictures.filter(isSign),
  ];
}

/** The formulas of the rows. One with any ink that its terms do not account for has no LaTeX. */
export function formulasIn(chains: readonly Chain[], drawn: Strays): Formula[] {
  const stretches = chains.flatMap((chain) =>
    stretchesOf(chain.terms).map((terms) => ({ chain, terms, box: boxOf(terms.map(({ box }) => box)) })),
  );
  // A sign that stands with no operand, and that no line has, may be a mark that found no base.
  const loose = stretches.filter(
    ({ chain, terms }) =>
      terms.length === chain.terms.length &&
      terms.every(({ base }) => base.isLost && base.latex === null && base.kind !== 'built'),
  );
  const marks = loose.map(({ box }) => box);
  const strays = { ...drawn, strokes: [...drawn.strokes, ...marks] };
  const inStretch = new Set(stretches.flatMap(({ terms }) => terms));
  const punctuation = chains.flatMap((chain) =>
    chain.terms
      .filter((term) => term.base.kind !== 'prose' && !inStretch.has(term))
      .map((term) => ({ chain, terms: [term], box: term.box })),
  );
  const candidates = [...stretches, ...punctuation];
  const taken = new Set<readonly Term[]>();
  const formulas: Formula[] = [];
  for (const { chain, terms, box } of stretches.toSorted((a, b) => areaOf(b.box) - areaOf(a.box))) {
    if (taken.has(terms)) continue;
    const { anchor } = chain;
    const em = Math.max(...terms.map(({ base }) => (base.axis === undefined ? base.size : 0))) || anchor.size;
    // Letters under a picture may have their arrow in it.
    const isMarked = (): boolean =>
      terms.some(({ base }) => base.kind === 'letter') &&
      straysIn(box, em, { ...strays, strokes: marks, bars: [] }).some((picture) => overlapX(picture, box) > 0);
    if (!isFormula(terms, chain.terms) && !(formulas.length >= MIN_FORMULAS && isMarked())) continue;
    taken.add(terms);
    // What found no place in the formula, and lies in it or is small print at its edge, is a part that was not understood.
    const parts = candidates.filter(
      (other) =>
        other.chain !== chain &&
        overlapX(other.box, box) > -0.1 * em &&
        !taken.has(other.terms) &&
        (holds(box, other.box) ||
          (other.chain.anchor.size < 0.85 * em &&
            overlapY(other.box, box) > -0.25 * em &&
            other.terms.length === other.chain.terms.length)),
    );
    for (const part of parts) taken.add(part.terms);
    const ink = [...straysIn(box, em, strays), ...parts.map((part) => part.box)];
    const [first, last] = [chain.terms.indexOf(terms[0]!), chain.terms.indexOf(terms.at(-1)!)];
    const level = terms.find(({ base }) => base.axis === undefined)?.base ?? terms[0]!.base;
    formulas.push({
      latex: ink.length > 0 ? null : latexOfTerms(terms),
      box: boxOf([box, ...ink]),
      axis: axisOf(level),
      size: em,
      sources: [terms, ...parts.map((part) => part.terms)]
        .flat()
        .flatMap(piecesOf)
        .flatMap(({ sources }) => sources),
      neighbours: [chain.terms[first - 1], chain.terms[last + 1]].flatMap((term) =>
        term && term.base.kind !== 'built' ? term.base.sources.slice(0, 1) : [],
      ),
    });
  }
  if (formulas.length < MIN_FORMULAS) return formulas;
  const free = strays.pictures.filter((picture) => !formulas.some(({ box }) => sharedArea(box, picture) > 0));
  return [...formulas, ...free.flatMap((picture) => picturedFormula(picture, chains))];
}

/** A small picture that stands in a line, after some of its text, is a sign or a formula. */
function picturedFormula(picture: Box, chains: readonly Chain[]): Formula[] {
  const terms = chains.flatMap((chain) => chain.terms).filter(({ box }) => overlapY(box, picture) > heightOf(box) / 2);
  const isRightToLeft = terms.some(({ base }) => /\p{sc=Arabic}/u.test(base.sign));
  const beside = terms.filter(({ box, base }) => overlapX(box, picture) > -base.size);
  const before = beside.find(({ box }) => centreX(box) < centreX(picture) !== isRightToLeft);
  if (
    !before ||
    heightOf(picture) > PICTURE.formula * before.base.size ||
    beside.some(({ base }) => base.kind !== 'sign' && holds(picture, base))
  )
    return [];
  const neighbours = beside.flatMap(({ base }) => base.sources.slice(0, 1));
  return [{ latex: null, box: picture, axis: axisOf(before.base), size: before.base.size, sources: [], neighbours }];
}
