import { centreX, centreY, overlapX } from '../../document/box.ts';
import { isRelation, latexOfSign } from '../../document/formulas/signs.ts';
import { NEGATION, SHAFT, TAIL } from './font-codes.ts';
import { boxOf, merged, type Piece } from './piece.ts';

/** Tall signs by their pieces from the top down, without the straight ones between. */
const STACKS = new Map(
  Object.entries({
    '⎛⎝': '(',
    '⎞⎠': ')',
    '⎡⎣': '[',
    '⎤⎦': ']',
    '⎣': '⌊',
    '⎦': '⌋',
    '⎡': '⌈',
    '⎤': '⌉',
    '⎧⎨⎩': '{',
    '⎫⎬⎭': '}',
    '⌠⌡': '∫',
    '': '|',
    '‖': '‖',
    '∥': '‖',
  }),
);
const STRAIGHT = /[|∣⏐⎪⎢⎥⎜⎟⎮]/g;
const STACKED = /^[\u239b-\u23ae⌠⌡⏐|∣‖∥]$/;
const FOOT = /[⎝⎠⎣⎦⎩⎭⌡]/;
/** In ems: the widest gap between two pieces of one sign. */
const SEAM = 0.08;

/** Signs that are drawn as two glyphs which overlap, from the left. */
const PAIRS = new Map(
  Object.entries({
    '⇐⇒': '⟺',
    '=⇒': '⟹',
    '⇐=': '⟸',
    '−→': '⟶',
    '−⟶': '⟶',
    '−\u20d7': '\u20d7',
    '←−': '⟵',
    '←→': '↔',
    '−−': '−',
    '¯¯': '¯',
    [`${TAIL}→`]: '↦',
    [`→${TAIL}`]: '↦',
    [`${TAIL}−`]: '⊢',
    [`−${TAIL}`]: '⊢',
    '⊢→': '⟼',
    [SHAFT + SHAFT]: SHAFT,
    [`${SHAFT}\u20d7`]: '\u20d7',
    [`${SHAFT}→`]: '⟶',
  }),
);
const NEGATED: Readonly<Record<string, string>> = { '=': '≠', '∈': '∉', '⊂': '⊄', '≡': '≢' };
const PAIRED = new Set([...[...PAIRS.keys(), ...Object.keys(NEGATED)].join(''), NEGATION, '/']);

function stackBrackets(parts: readonly Piece[]): Piece[] {
  const stacks: Piece[][] = [];
  for (const part of parts.toSorted((a, b) => a.top - b.top)) {
    const stack = stacks.findLast((above) => {
      const last = above.at(-1)!;
      const isBar = /[|∣‖∥]/.test(part.sign);
      const meets = part.top - last.bottom < (isBar ? 0 : SEAM * part.size) && part.top > last.top;
      const isInLine = isBar ? Math.abs(centreX(part) - centreX(last)) < SEAM * part.size : overlapX(part, last) > 0;
      return meets && isInLine && !FOOT.test(last.sign) && isBar === /[|∣‖∥]/.test(last.sign);
    });
    if (stack) stack.push(part);
    else stacks.push([part]);
  }
  return stacks.map((stack) => {
    const [first] = stack as [Piece];
    if (stack.length === 1 && first.latex) return first;
    const signs = stack
      .map(({ sign }) => sign)
      .join('')
      .replace(/(.)\1+/g, '$1');
    const sign = STACKS.get(signs.replace(STRAIGHT, '')) ?? '';
    return merged(first, stack, { sign, latex: latexOfSign(sign) ?? null, axis: centreY(boxOf(stack)), isLost: true });
  });
}

function pairOf(first: Piece, second: Piece): string | undefined {
  if (Math.abs(first.baseline - second.baseline) > 0.15 * first.size) return undefined;
  const shared = overlapX(first, second) / first.size;
  const stroke = [first, second].find(({ sign }) => sign === NEGATION || sign === '/');
  if (stroke) return shared > 0.25 ? NEGATED[(stroke === first ? second : first).sign] : undefined;
  const isJoint = isRelation(first.sign) || first.sign === '−' ? shared > 0.05 : shared > -SEAM;
  return isJoint ? PAIRS.get(first.sign + second.sign) : undefined;
}

function joinPairs(parts: readonly Piece[]): Piece[] {
  const joined: Piece[] = [];
  for (const part of parts.toSorted((a, b) => a.left - b.left)) {
    const at = joined.findLastIndex((first) => first.right > part.left - part.size && pairOf(first, part));
    const first = joined[at];
    if (!first) joined.push(part);
    else {
      const sign = pairOf(first, part)!;
      joined[at] = merged(part, [first, part], {
        sign,
        latex: latexOfSign(sign) ?? null,
        axis: undefined,
        isLost: true,
      });
    }
  }
  return joined;
}

/** Makes one piece of each sign that is drawn as several glyphs. */
export function composeSigns(pieces: readonly Piece[]): Piece[] {
  const isStacked = ({ kind, sign }: Piece): boolean => kind === 'sign' && STACKED.test(sign);
  const isPaired = ({ kind, sign }: Piece): boolean => kind === 'sign' && PAIRED.has(sign);
  return [
    ...pieces.filter((piece) => !isStacked(piece) && !isPaired(piece)),
    ...stackBrackets(pieces.filter(isStacked)),
    ...joinPairs(pieces.filter(isPaired)),
  ];
}
