import { heightOf } from '../../document/box.ts';
import { joined, scripted } from '../../document/formulas/latex.ts';
import { isLargeOperator, isOperation, isRelation } from '../../document/formulas/signs.ts';
import { chainsOf, type Term } from './chain.ts';
import { axisOf, type Piece, whole } from './piece.ts';
import { SPACE } from './words.ts';

/** In ems: a wider gap is kept, and a taller bracket grows with what it holds. */
const WIDE_GAP = 0.9;
const GROWN = 1.4;
/** In one term or index. This also bounds how deep indices nest. */
const MAX_PIECES = 300;
const CLOSERS: Readonly<Record<string, string>> = {
  '(': ')',
  '[': ']',
  '{': '}',
  '|': '|',
  '‖': '‖',
  '⟨': '⟩',
  '⌊': '⌋',
  '⌈': '⌉',
};

export const isGrown = (piece: Piece): boolean =>
  piece.kind === 'sign' && piece.axis !== undefined && heightOf(piece) > GROWN * piece.size;

/** The LaTeX of pieces that should make one row; null if they do not. */
export function latexOf(pieces: readonly Piece[]): string | null {
  if (pieces.length <= 1) return pieces[0] ? pieces[0].latex : '';
  if (pieces.length > MAX_PIECES) return null;
  const chains = chainsOf(pieces, Infinity);
  return chains.length === 1 ? latexOfTerms(chains[0]!.terms) : null;
}

/** The command before each tall bracket that has a partner. */
function sidesOf(terms: readonly Term[]): Map<Term, string> {
  const sides = new Map<Term, string>();
  const open: Term[] = [];
  for (const term of terms.filter(({ base }) => isGrown(base))) {
    const last = open.at(-1);
    if (last && CLOSERS[last.base.sign] === term.base.sign) sides.set(open.pop()!, '\\left').set(term, '\\right');
    else if (CLOSERS[term.base.sign] && term.below.length + term.above.length === 0) open.push(term);
  }
  return sides;
}

function spaceBetween(last: Term | undefined, { base, box }: Term): string {
  if (!last) return '';
  const gap = (box.left - last.box.right) / Math.max(base.size, last.base.size);
  if (gap > WIDE_GAP && ![base, last.base].some(({ sign }) => isRelation(sign) || isOperation(sign))) return '\\quad';
  if (gap < SPACE) return '';
  if (base.kind === 'prose' || last.base.kind === 'prose') return '\\ ';
  return base.kind === 'digit' && last.base.kind === 'digit' ? '\\,' : '';
}

function termLatex({ base, below, above, before }: Term, side: string): string | null {
  const isRaised = (piece: Piece): boolean => axisOf(piece) < axisOf(base);
  const sets = [below, above, before.filter((piece) => !isRaised(piece)), before.filter(isRaised)];
  return whole([base.latex, ...sets.map(latexOf)], (own, index, exponent, preIndex, preExponent) => {
    const isBare = base.kind !== 'built' && own !== "'" && (isLargeOperator(base.sign) || !own.includes('^'));
    const carried = isBare ? own + scripted('x', index, exponent).slice(1) : scripted(own, index, exponent);
    return scripted('', preIndex, preExponent) + side + carried;
  });
}

export function latexOfTerms(terms: readonly Term[]): string | null {
  const sides = sidesOf(terms);
  const parts = terms.flatMap((term, at) => [
    spaceBetween(terms[at - 1], term),
    termLatex(term, sides.get(term) ?? ''),
  ]);
  if (parts.includes(null)) return null;
  return joined(parts as string[])
    .replace(/\}\\ \\text\{/g, (seam, at: number, all: string) =>
      /\\text\{[^{}]*$/.test(all.slice(0, at)) ? ' ' : seam,
    )
    .replace(/\\cdot\\cdot\\cdot(?![a-z])/g, '\\cdots');
}
