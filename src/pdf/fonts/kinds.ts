import { bestOf, shareOf } from '../../document/collections.ts';
import { isTatweelShaped } from '../read/arabic.ts';
import type { Sort, Word } from './cipher.ts';
import type { Kind } from './likeness.ts';
import type { Trust } from './trust.ts';

const KINDS = ['arabic', 'latin', 'western', 'indic', 'signs'] as const;
const SIGNS = KINDS.indexOf('signs');
const DIGITS = [KINDS.indexOf('western'), KINDS.indexOf('indic')];
const PATTERNS = [/[\u0621-\u063F\u0641-\u064A]/, /\p{sc=Latin}/u, /\d/, /[٠-٩]/, /./su];

/** The least chance that looks leave a kind, the odds that a trusted claim adds, the least that company leaves, and the odds of Arabic for a joined one. */
const ODDS = { looks: 0.003, claim: 8, company: 0.002, joined: 100 };
const COMMON_SIGNS = '.,:;!?،؛؟-–—_()[]«»"\'‘’“”/*•';
/** These end a word, so no Arabic letter follows them on their left. */
const CLOSING = /[,;!?،؛؟]/;
/** Of a sort's words. */
const MOSTLY = 0.45;
const STRANGE = 0.3;
const ROUNDS = 3;
/** In ems: the ink of joined letters meets. */
const JOINED = 0.005;

const kindOfText = (text: string): number => PATTERNS.findIndex((pattern) => pattern.test(text));

/** The stroke that stretches an Arabic word fills its advance, where a dash leaves room. */
export const isStroke = ({ form: { ink, advance }, pieces }: Sort): boolean =>
  pieces.length === 0 && isTatweelShaped(ink) && ink.left < JOINED && ink.right > advance - JOINED && ink.top > 0;

/** In ems: the heights between which Arabic letters join. */
const JOIN = { lowest: -0.08, highest: 0.25 };

function reaches({ form: { outline, advance } }: Sort, side: 'left' | 'right'): boolean {
  for (let at = 0; at < outline.length; at += 4) {
    const isAtEdge = side === 'left' ? outline[at]! < JOINED : outline[at]! > advance - JOINED;
    if (isAtEdge && outline[at + 1]! > JOIN.lowest && outline[at + 1]! < JOIN.highest) return true;
  }
  return false;
}

/** Whether its ink runs into that of an Arabic letter in most of its words. */
export function isJoined(sort: Sort): boolean {
  const meets = (side: 'left' | 'right', other: Sort | null | undefined): boolean =>
    !!other &&
    other.looks.ofKind('arabic') > 0.5 &&
    reaches(other, side === 'left' ? 'right' : 'left') &&
    reaches(sort, side);
  const joins = (word: Word): boolean => {
    const at = word.findIndex((each) => each.sort === sort);
    return meets('left', word[at - 1]?.sort) || meets('right', word[at + 1]?.sort);
  };
  return shareOf(sort.words.slice(0, 8), joins) >= 0.5;
}

function normalised(odds: readonly number[]): number[] {
  const sum = odds.reduce((all, each) => all + each);
  return odds.map((each) => each / sum);
}

/**
 * Tells each sort's script, or that it is a digit or a sign. An alef, an l and a one look alike in any font, and differ
 * in the company that they keep.
 */
export function settleKinds(sorts: readonly Sort[], trust: Trust): void {
  const own = new Map(
    sorts.map((sort) => {
      const odds = KINDS.map((kind) => ODDS.looks + sort.looks.ofKind(kind));
      if (odds[0]! < 0.9 && isJoined(sort)) odds[0]! *= ODDS.joined;
      const claim = sort.claims.find(({ source }) => trust.has(source));
      const claimed = claim ? kindOfText(claim.text) : -1;
      return [sort, normalised(odds.map((each, kind) => (kind === claimed ? ODDS.claim * each : each)))];
    }),
  );
  let chances = own;
  for (let round = 0; round < ROUNDS; round++) {
    const before = chances;
    const usual = KINDS.map((_, kind) => sorts.reduce((sum, sort) => sum + before.get(sort)![kind]!, 0) / sorts.length);
    const companyOf = (sort: Sort): number[] => {
      const company = usual.map((share, kind) => (kind === SIGNS ? 0.5 : 0.02 + share / 2));
      for (const word of sort.words) {
        const at = word.findIndex((each) => each.sort === sort);
        const sides = [word[at - 1], word[at + 1]].map((side) => {
          if (!side || side.sort === sort) return null;
          return side.sort
            ? before.get(side.sort)!
            : KINDS.map((_, kind) => +(kind === kindOfText(side.placed.glyph.claim)));
        });
        for (const side of sides) for (let kind = 0; side && kind < SIGNS; kind++) company[kind]! += side[kind]! / 2;
        const [left = 0, right = 0] = sides.map((side) => (side ? side[0]! + side[1]! : 0));
        company[SIGNS]! += (1 - left * right) / 2;
        for (const kind of DIGITS)
          company[kind]! += ((1 - left) * (1 - right) * usual[kind]!) / (usual[2]! + usual[3]!) / 2;
      }
      return normalised(company).map((share) => ODDS.company + share);
    };
    chances = new Map(
      sorts.map((sort) => [sort, normalised(companyOf(sort).map((share, kind) => share * own.get(sort)![kind]!))]),
    );
  }
  for (const sort of sorts) {
    const likeliest: Kind = bestOf(KINDS, (kind) => chances.get(sort)![KINDS.indexOf(kind)]!)!;
    sort.kind = isStroke(sort) ? 'signs' : likeliest;
  }
  const beside = (sort: Sort, kind: Kind, steps = [-1, 1]): number =>
    shareOf(sort.words, (word) => {
      const at = word.findIndex((each) => each.sort === sort);
      return steps.map((step) => word[at + step]?.sort).some((side) => side !== sort && side?.kind === kind);
    });
  // No word is in two scripts.
  for (let round = 0; round < ROUNDS; round++) {
    for (const sort of sorts) {
      const other = sort.kind === 'arabic' ? 'latin' : sort.kind === 'latin' ? 'arabic' : null;
      if (other && beside(sort, other) > Math.max(MOSTLY, beside(sort, sort.kind))) sort.kind = other;
    }
  }
  for (const sort of sorts) {
    // The Arabic-Indic zero is a dot, and only other digits make it a zero.
    if (sort.kind === 'indic' && sort.looks.likeliest('indic') === '٠' && beside(sort, 'indic') < 0.3)
      sort.kind = 'signs';
    if (sort.kind !== 'signs' || isStroke(sort) || sort.claims.some(({ source }) => trust.has(source))) continue;
    // A strange sign among letters is given to OCR, which may know it as a letter.
    const strangeness =
      1 - [...COMMON_SIGNS].reduce((sum, sign) => sum + sort.looks.of(sign), 0) / sort.looks.ofKind('signs');
    const script = (['arabic', 'latin', 'western'] as const).find((kind) => beside(sort, kind) >= MOSTLY);
    const isOutOfPlace =
      script === 'arabic' && CLOSING.test(sort.looks.likeliest('signs')) && beside(sort, script, [-1]) >= MOSTLY;
    if (script && (strangeness > STRANGE || isOutOfPlace)) sort.kind = script;
  }
}
