import { asText, functionNamed } from '../../document/formulas/latex.ts';
import { COMMAND_FUNCTIONS, isOperation, isRelation, NAMED_FUNCTIONS } from '../../document/formulas/signs.ts';
import { merged, type Piece } from './piece.ts';

/** In ems: a wider gap is a space. */
export const SPACE = 0.16;

const NAMES = [...COMMAND_FUNCTIONS, ...NAMED_FUNCTIONS].sort((a, b) => b.length - a.length).join('|');
const FUNCTION = new RegExp(`(${NAMES})`);
/** A function with a factor before it and its argument after it, as in "isinx" and "cosxdx". */
const APPLIED = new RegExp(`^(?:[a-zA-Z]?(?:${NAMES})(?:[abeknptuxyzA-Z]|[a-z]?[xt])?)+(?:d[a-z])?$`);
/** Words that could be products of letters, or functions with an argument. */
const SHORT_WORDS = new Set(
  `am an as at be by do eg go he ie if in is it me my no of oh ok on or so to up us we cost sing sink sins mint mina logs
  mods tank sine tane cose loge mine mode sect cots au ce ci de du en es et eu il je la le lu ma ne ni nu ou pu sa se si su ta te tu un va vu al el lo
  da er im ob um zu di ed em na os`.split(/\s+/),
);
/** After these, "a" and "y" are French words. */
const BEFORE_VERB = /^(?:.*['’])?(?:on|il|elle|y|qui|cela)$/i;
const ELISION = /^(?:[cdjlmnst]|\p{L}*qu)['’][aeiouyhàâéèêîô]|\p{L}{2}['’]\p{L}/iu;
/** Stands for a letter that has no name. */
const UNNAMED = '\u0301';
const GREEK = /[\u0391-\u03c9]/;
const IN_WORD = /^[\p{L}\p{M}´`¸ˆ¨]+$/u;

const touches = (a: Piece | undefined, b: Piece | undefined): boolean =>
  a !== undefined &&
  b !== undefined &&
  Math.abs(a.baseline - b.baseline) < 0.05 * a.size &&
  Math.abs(a.size - b.size) < 0.15 * a.size &&
  Math.max(b.left - a.right, a.left - b.right) < SPACE * a.size;

const isLetter = (piece: Piece | undefined): boolean =>
  piece !== undefined &&
  (piece.kind === 'prose'
    ? IN_WORD.test(piece.sign)
    : (/^[A-Za-zˆ¨]$/.test(piece.sign) || (!piece.isMath && GREEK.test(piece.sign))) &&
      !(piece.isMath && piece.italic));

/** A glyph of a text font that has no name, and that the reader kept in its line. */
const isLigature = ({ kind, isMath, isLost }: Piece): boolean => kind === 'unknown' && !isMath && !isLost;

const isArithmetic = (piece: Piece | undefined): boolean =>
  piece !== undefined &&
  (piece.kind === 'digit' || isRelation(piece.sign) || (isOperation(piece.sign) && !/[-/]/.test(piece.sign)));

/** The sign before this glyph is close by, and follows no word. */
function isAfterOperand(glyphs: readonly Piece[], at: number): boolean {
  const [sign, glyph] = [glyphs[at - 1]!, glyphs[at]!];
  return Math.abs(glyph.left - sign.right) < glyph.size / 2 && !isLetter(glyphs[at - 3]);
}

/** Whether letters that stand together are a word, and not a product or the name of a figure. */
function isProse(text: string, letters: readonly Piece[], isInSum: boolean, before: string): boolean {
  if (letters.some(({ kind }) => kind === 'prose') || (text.length > 2 && text.includes(UNNAMED)) || ELISION.test(text))
    return true;
  if (letters.every(({ isMath }) => isMath) && text.length < 5) return false;
  if (text.length === 1) return /[ay]/.test(text) && text !== before && BEFORE_VERB.test(before);
  if (GREEK.test(text)) return /[\u0391-\u03c9]{3}/.test(text);
  if (/^[A-Z]+$/.test(text)) return text.length > 4;
  if (SHORT_WORDS.has(text.toLowerCase())) return !isInSum;
  if (APPLIED.test(text) || text.length === 2) return false;
  const isSpeakable =
    /^[A-Za-z][a-z]*$/.test(text) && /[aeiou]|.y./i.test(text) && !/^(?:abc|[a-z]?[xyz]d[xyzt])/.test(text);
  return text.length > 4 || (isSpeakable && (text.length > 3 || !isInSum));
}

function wordOf(letters: readonly Piece[], kind: 'prose' | 'function', sign: string): Piece {
  // Glyphs are drawn in no known order where a script runs from the right.
  const isLegible = !/[\p{Lo}\p{M}´`¸ˆ¨]/u.test(sign);
  const latex = kind === 'function' ? functionNamed(sign) : isLegible ? asText(sign) : null;
  return merged(letters[0]!, letters, {
    kind,
    sign,
    latex: latex ?? null,
    isLost: kind === 'function' && letters[0]!.isLost,
  });
}

/** Makes one piece of each word of prose and each function's name. The glyphs are in the order drawn. */
export function withWords(glyphs: readonly Piece[]): Piece[] {
  const pieces: Piece[] = [];
  let before = '';
  for (let start = 0, end = 1; start < glyphs.length; start = end++) {
    const first = glyphs[start]!;
    const opensWord = isLigature(first) && isLetter(glyphs[end]) && touches(first, glyphs[end]) && !glyphs[end]!.italic;
    if (!isLetter(first) && !opensWord) {
      pieces.push(first.kind === 'prose' ? wordOf([first], 'prose', first.sign) : first);
      before = '';
      continue;
    }
    let text = first.sign || UNNAMED;
    for (; touches(glyphs[end - 1], glyphs[end]); end++) {
      const next = glyphs[end]!;
      const mayJoin =
        (/['’]/.test(next.sign) && ELISION.test(text + next.sign + glyphs[end + 1]?.sign)) || isLigature(next);
      if (!isLetter(next) && !(mayJoin && isLetter(glyphs[end + 1]) && touches(next, glyphs[end + 1]))) break;
      if ((next.italic !== first.italic || next.isMath !== first.isMath) && next.kind !== 'prose') break;
      text += next.sign || UNNAMED;
    }
    const letters = glyphs.slice(start, end);
    const isInSum =
      (letters.length === 2 && /^[+−×=]$/.test(glyphs[start - 1]?.sign ?? '') && isAfterOperand(glyphs, start)) ||
      (isArithmetic(glyphs[start - 1]) && touches(glyphs[start - 1], first)) ||
      (isArithmetic(glyphs[end]) && touches(glyphs[end - 1], glyphs[end]));
    if (isProse(text, letters, isInSum, before)) pieces.push(wordOf(letters, 'prose', text));
    else
      text.split(FUNCTION).forEach((part, at) => {
        const own = letters.splice(0, part.length);
        if (at % 2) pieces.push(wordOf(own, 'function', part));
        else for (const letter of own) pieces.push(part.length > 1 ? { ...letter, wordLength: part.length } : letter);
      });
    before = text;
  }
  return pieces;
}
