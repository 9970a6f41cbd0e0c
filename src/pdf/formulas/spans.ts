import { shareOf } from '../../document/collections.ts';
import { isLargeOperator, isOperation, isRelation } from '../../document/formulas/signs.ts';
import { markedIndex } from '../../document/scripted.ts';
import { piecesOf, type Term } from './chain.ts';
import type { Piece } from './piece.ts';
import { SPACE } from './words.ts';

/** In ems: operands that stand further apart are of two formulas. */
const APART = 0.6;
/** In ems: an unnamed glyph that opens a row this far before the rest is a bullet. */
const BULLET_GAP = 0.5;
/** With a greater share of its glyphs unnamed, a stretch is text in a font that cannot be read. */
const MAX_UNKNOWN = 0.6;

const gapBetween = (a: Term | undefined, b: Term | undefined): number =>
  a && b ? (b.box.left - a.box.right) / Math.max(a.base.size, b.base.size) : Infinity;

const isBare = ({ below, above }: Term): boolean => below.length + above.length === 0;
const isOperator = ({ sign, kind }: Piece): boolean => kind === 'unknown' || isRelation(sign) || isOperation(sign);
const isOperand = ({ kind, sign }: Piece): boolean => /letter|digit|built/.test(kind) || /[∞∅]/.test(sign);
const isVariable = ({ kind, wordLength, italic, isMath }: Piece): boolean =>
  kind === 'letter' && (wordLength === 1 || (italic && wordLength < 3) || isMath);
/** Its line has it, so it can be left to the sentence. */
const isSpare = (term: Term, signs: RegExp): boolean => signs.test(term.base.sign) && !term.base.isLost && isBare(term);

/** A letter that is also a word, after a word. */
const mayBeWord = (terms: readonly Term[], at: number): boolean => {
  const [term, before] = [terms[at]!, terms[at - 1]];
  return (
    /^[ayAI]$/.test(term.base.sign) &&
    !term.base.isMath &&
    isBare(term) &&
    (!before || /^[.,]$/.test(before.base.sign) || before.base.kind === 'prose')
  );
};

/** The stretches of a row that hold no prose, cut at the sentence's own punctuation and brackets. */
export function stretchesOf(terms: readonly Term[]): Term[][] {
  const stretches: Term[][] = [[]];
  let [round, square] = [0, 0];
  terms.forEach((term, at) => {
    const { base } = term;
    const [last, next] = [stretches.at(-1)!.at(-1), terms[at + 1]];
    const isInside = round > 0 || square % 2 === 1;
    const isSpaced = gapBetween(term, next) > SPACE;
    const isProduct =
      base.sign === '.' &&
      gapBetween(last, term) > SPACE &&
      next !== undefined &&
      isOperand(next.base) &&
      last?.base.sign !== '.';
    const ends =
      (base.kind === 'prose' && !piecesOf(term).some(({ kind }) => kind === 'built')) ||
      (isSpare(term, /^[,;.?]$/) &&
        !isInside &&
        isSpaced &&
        !isProduct &&
        !/^\.\.$/.test(base.sign + (last?.base.sign === '.' ? '.' : next?.base.sign))) ||
      (isSpare(term, /^\)$/) && round === 0 && square % 2 === 0) ||
      (at === 0 && base.kind === 'unknown' && base.axis === undefined && gapBetween(term, next) > BULLET_GAP) ||
      (at === 0 && isSpare(term, /^[-–*]$/) && isSpaced);
    const gap = gapBetween(last, term);
    const isNew =
      last &&
      !isInside &&
      !isOperator(base) &&
      !isOperator(last.base) &&
      gap > (mayBeWord(terms, at - 1) ? SPACE : APART);
    if (ends || isNew) {
      stretches.push([]);
      [round, square] = [0, 0];
    }
    if (ends) return;
    stretches.at(-1)!.push(term);
    round = Math.max(round + Number(/[({⟨]/.test(base.sign)) - Number(/[)}⟩]/.test(base.sign)), 0);
    square += Number(/[[\]]/.test(base.sign));
  });
  return stretches
    .flatMap(cutAtAside)
    .map(trimmed)
    .filter((stretch) => stretch.length > 0);
}

/** A bracket that opens after a space, and closes among words, is the sentence's. */
function cutAtAside(stretch: readonly Term[]): (readonly Term[])[] {
  const at = stretch.findLastIndex(({ base }) => /[()\]]/.test(base.sign));
  const [before, bracket] = [stretch[at - 1], stretch[at]];
  const opensAside =
    before && bracket && isSpare(bracket, /^\($/) && !isOperator(before.base) && gapBetween(before, bracket) > SPACE;
  return opensAside ? [stretch.slice(0, at), stretch.slice(at + 1)] : [stretch];
}

function trimmed(stretch: readonly Term[]): Term[] {
  const terms = [...stretch];
  const count = (signs: RegExp): number => terms.filter(({ base }) => signs.test(base.sign)).length;
  while (terms[0] && (isSpare(terms[0], /^[,;:.?!’']$/) || (isSpare(terms[0], /^\($/) && count(/\(/) > count(/[)\]]/))))
    terms.shift();
  // In a line that runs from the right, the sentence's brackets may stand side by side.
  if (terms[1] && isSpare(terms[0]!, /^\($/) && isSpare(terms[1], /^\)$/)) terms.splice(0, 2);
  const isLoose = (term: Term): boolean =>
    isSpare(term, /^[,;:.?(…-]$/) || (isSpare(term, /^!$/) && gapBetween(terms.at(-2), term) > SPACE);
  while (terms.length > 0 && isLoose(terms.at(-1)!)) terms.pop();
  return terms;
}

/** An index that a line of text cannot show: not a note's mark, an ordinal's ending, or the exponent of a unit. */
function hasIndex({ base, below, above, before }: Term, written: string): boolean {
  const scripts = [...below, ...above];
  if (before.length > 0 && new Set(before.map(({ baseline }) => Math.round(baseline))).size > 1) return true;
  if (scripts.length === 0 || scripts.some(({ kind }) => kind === 'prose')) return false;
  if (below.length > 0 && above.length > 0) return true;
  if (scripts.every(({ kind, sign }) => kind !== 'letter' && /^[\d+−–,*-]$/.test(sign)))
    return base.kind === 'letter' && base.italic && base.wordLength === 1;
  const text = scripts.map(({ sign }) => sign || 'x').join('');
  return markedIndex(text, below.length > 0 ? 'sub' : 'super', written, '') !== undefined && !/^[oe°]$/.test(text);
}

/** Whether a stretch is mathematics, and not a number, an abbreviation or a sign that a sentence uses. */
export function isFormula(stretch: readonly Term[], row: readonly Term[]): boolean {
  const bases = stretch.map(({ base }) => base);
  const pieces = stretch.flatMap(piecesOf);
  const isTelling = (piece: Piece): boolean =>
    piece.kind === 'built' || (piece.isMath && (piece.isLost || piece.kind === 'letter' || piece.kind === 'unknown'));
  const isGarbled = shareOf(pieces, ({ kind, isMath }) => kind === 'unknown' && !isMath) > MAX_UNKNOWN;
  if (isGarbled) return false;
  if (!bases.some(isOperand)) return bases.every(({ latex }) => latex !== null) && pieces.some(isTelling);
  if (pieces.some(isTelling)) return true;
  if (bases.filter(({ sources }) => sources.length === 0).length > 1) return true;

  // What touches a word is part of it, as in an address or a compound.
  const [first, last] = [row.indexOf(stretch[0]!), row.indexOf(stretch.at(-1)!)];
  const isWord = (term: Term | undefined): boolean =>
    term?.base.kind === 'prose' && /[\p{L}&_#\\$€£]/u.test(term.base.sign);
  const touchesWord =
    (isWord(row[first - 1]) && gapBetween(row[first - 1], row[first]) < SPACE / 2) ||
    (isWord(row[last + 1]) && gapBetween(row[last], row[last + 1]) < SPACE / 2);
  const written = (at: number): string =>
    bases
      .slice(Math.max(at - 3, 0), at + 1)
      .map(({ sign }) => sign)
      .join('');
  if (stretch.some((term, at) => hasIndex(term, written(at)))) return !touchesWord || bases.length > 1;
  if (touchesWord && !pieces.some(({ sign }) => /[^ -~]/.test(sign))) return false;

  const [from, to] = [bases.findIndex(isOperand), bases.findLastIndex(isOperand)];
  const between = bases.slice(from + 1, to);
  const relates = between.some(({ sign }) => isRelation(sign));
  const computes = between.some(({ sign }) => isOperation(sign) && !/[-–/*]/.test(sign));
  const hasVariable = bases.some(isVariable);
  const hasSymbol = bases.some(({ kind, italic, sign }) => kind === 'letter' && (italic || /[^ -~]/.test(sign)));
  const hasScript = stretch.some((term) => !isBare(term));
  if (relates)
    return (
      hasVariable ||
      bases.some(({ kind }) => kind === 'function') ||
      hasScript ||
      computes ||
      between.some(({ sign }) => /[-–−/(]/.test(sign))
    );
  if (bases.slice(0, to).some(({ sign }) => isLargeOperator(sign))) return true;
  if (!hasVariable) return false;
  if (computes) return hasSymbol || hasScript || bases.some(({ kind }) => kind === 'digit');
  return hasSymbol && (between.some(({ kind }) => kind === 'unknown') || bases.some(({ kind }) => kind === 'function'));
}
