import { groupBy } from '../../document/collections.ts';
import { UNITS } from '../../document/glyphs.ts';
import { isTatweelShaped } from '../read/arabic.ts';
import { isMonospaceName } from '../read/fonts.ts';
import { isSymbolFont } from '../read/garbled.ts';
import { isInkless } from '../read/glyph.ts';
import { WORD_GAP } from '../read/spacing.ts';
import { isVerseFont } from '../read/verses.ts';
import { type BookFont, type BookGlyph, type Census, type CountedPage, isPlainPen } from './census.ts';

/** What a glyph is to its neighbours, by what the file says of it. */
const [BLANK, MARK, SIGN, UNNAMED, LOWER, UPPER, ARABIC, JOINING] = [0, 1, 2, 3, 4, 5, 6, 7];

/** How often a glyph stands in each company. */
interface Company {
  readonly glyph: BookGlyph;
  readonly kind: number;
  count: number;
  /** It touches a letter, or another glyph with no name. */
  inWord: number;
  amongLowerCase: number;
  /** The letter on its right joins it, and one follows on its left. */
  joined: number;
  followed: number;
}

const ARABIC_LETTER = /[\u0621-\u063F\u0641-\u064A\u066E-\u06D3]/;
const NEVER_JOINS = /[ءآأؤإاةدذرزو]\p{M}*$/u;
/** In ems. */
const LETTER = { height: 0.3, foot: 0.2 };

const standsOnLine = ({ ink }: BookGlyph): boolean =>
  ink.top - ink.bottom > LETTER.height && ink.bottom < LETTER.foot && ink.top > LETTER.foot;

function kindOf(glyph: BookGlyph): number {
  const { claim, ink, width } = glyph;
  if (isInkless(ink)) return width > 0 ? BLANK : MARK;
  // Code 0 is the box that a font shows for a character that it lacks.
  if (claim.trim() === '') return glyph.code === 0 ? SIGN : UNNAMED;
  if (ARABIC_LETTER.test(claim) && isTatweelShaped(ink)) return JOINING;
  if (ARABIC_LETTER.test(claim))
    return ink.bottom > LETTER.height || ink.top < 0 ? MARK : NEVER_JOINS.test(claim) ? ARABIC : JOINING;
  if (/^\p{M}+$/u.test(claim)) return standsOnLine(glyph) && ink.bottom < 0 && width > 0 ? UNNAMED : MARK;
  return claim === 'ـ' ? JOINING : /^\p{Ll}/u.test(claim) ? LOWER : /\p{L}/u.test(claim) ? UPPER : SIGN;
}

function countCompany({ tables, glyphs }: CountedPage, all: Map<BookGlyph, Company>): void {
  const rows = glyphs.map((glyph) => {
    let company = all.get(glyph);
    if (!company) {
      company = { glyph, kind: kindOf(glyph), count: 0, inWord: 0, amongLowerCase: 0, joined: 0, followed: 0 };
      all.set(glyph, company);
    }
    return company;
  });
  const { runs, pens, shapes } = tables;
  const { shape, x } = tables.glyphs;
  let last: Company | null = null;
  let [lastFrom, lastTo, lastBaseline, beforeLast] = [0, 0, 0, BLANK];
  for (let run = 0, at = 0; run < runs.count; at = runs.end[run++]!) {
    if (!isPlainPen(tables, runs.pen[run]!)) continue;
    const em = pens.em[runs.pen[run]!]!;
    const baseline = runs.baseline[run]!;
    for (const end = runs.end[run]!; at < end; at++) {
      const own = rows[shape[at]!]!;
      if (own.kind === MARK) continue;
      const from = x[at]!;
      const to = from + (shapes.width[shape[at]!]! * em) / UNITS.em;
      const touches = Math.max(from - lastTo, lastFrom - to) < WORD_GAP * em && Math.abs(baseline - lastBaseline) < em;
      own.count++;
      if (last && touches) {
        if (last.kind >= UNNAMED) own.inWord++;
        if (own.kind >= UNNAMED) last.inWord++;
        if (own.kind === LOWER && beforeLast === LOWER) last.amongLowerCase++;
        const left = from < lastFrom ? own : last;
        const right = from < lastFrom ? last : own;
        if (right.kind === JOINING) left.joined++;
        if (right.kind === JOINING && left.kind >= ARABIC) right.followed++;
      }
      beforeLast = last && touches ? last.kind : BLANK;
      last = own;
      lastFrom = from;
      lastTo = to;
      lastBaseline = baseline;
    }
  }
}

/** A glyph that is wrong in every word is told by so many uses, nearly all of which are in one company. */
const TELLING = { count: 3, share: 0.8 };
/** Two glyphs for one form of one letter differ by less: in ems of height, and as a ratio of widths. */
const VARIANT = { height: 0.2, width: 1.7 };

/** In ems: a Latin ligature is tall and wide, and stands on the line. */
const LIGATURE = { top: 0.55, foot: 0.025, width: 0.48 };

/** As Word names the digits and letters of its equations in some files. */
export const isBlankedOut = (glyph: BookGlyph): boolean => glyph.claim === ' ' && standsOnLine(glyph);

const isLost = ({ glyph, kind, count, inWord }: Company): boolean =>
  kind === UNNAMED && (inWord > count / 2 || isBlankedOut(glyph));

/** As the ligature of t and i is, in "funcMon". */
const isStray = ({ glyph, kind, count, amongLowerCase }: Company): boolean =>
  (kind === UPPER || kind === SIGN) &&
  glyph.ink.top > LIGATURE.top &&
  Math.abs(glyph.ink.bottom) < LIGATURE.foot &&
  glyph.width > LIGATURE.width &&
  !isMonospaceName(glyph.font.name) &&
  count >= TELLING.count &&
  amongLowerCase > TELLING.share * count;

/** Whether two glyphs of very different shapes are both named as one form of one letter. */
function hasImpostor(own: readonly Company[]): boolean {
  const letters = own.filter(({ kind, glyph }) => (kind === LOWER || kind >= ARABIC) && !isTatweelShaped(glyph.ink));
  const formOf = ({ glyph, count, joined, followed }: Company): string =>
    `${glyph.claim} ${2 * joined > count} ${2 * followed > count}`;
  return [...groupBy(letters, formOf).values()].some((twins) => {
    const spread = (measure: (glyph: BookGlyph) => number): number =>
      twins.reduce((most, { glyph }) => Math.max(most, measure(glyph)), -Infinity) -
      twins.reduce((least, { glyph }) => Math.min(least, measure(glyph)), Infinity);
    return (
      twins.length > 1 &&
      (spread(({ ink }) => ink.top) > VARIANT.height ||
        spread(({ ink }) => ink.bottom) > VARIANT.height ||
        spread(({ width }) => Math.log(width)) > Math.log(VARIANT.width))
    );
  });
}

export const boxKeyOf = ({ width, ink }: BookGlyph): string => [width, ink.left, ink.right, ink.top, ink.bottom].join();

/** The subsets of one typeface that give one glyph different letters. */
function disagreeing(fonts: readonly BookFont[]): BookFont[] {
  return [...groupBy(fonts, ({ name }) => name).values()].flatMap((subsets) => {
    const first = new Map<number, BookGlyph>();
    const differs = (glyph: BookGlyph): boolean => {
      if (!/[\p{L}\d]/u.test(glyph.claim) || isTatweelShaped(glyph.ink)) return false;
      const other = first.get(glyph.code) ?? glyph;
      first.set(glyph.code, other);
      return other.claim.toLowerCase() !== glyph.claim.toLowerCase() && boxKeyOf(other) === boxKeyOf(glyph);
    };
    return subsets.length > 1 && subsets.some(({ glyphs }) => [...glyphs.values()].some(differs)) ? subsets : [];
  });
}

/**
 * The fonts whose letters must be checked against their shapes; none in a sound book. It draws nothing and looks at each
 * glyph once. A producer that misnames one Arabic font misnames them all, so they are checked together, with the
 * other subsets of their typefaces.
 */
export function suspectFonts({ fonts, pages }: Census): BookFont[] {
  const all = new Map<BookGlyph, Company>();
  const garbled = new Set<string>();
  for (const page of pages) {
    countCompany(page, all);
    for (const name of page.garbledFonts) garbled.add(name);
  }
  const companyOf = ({ glyphs }: BookFont): Company[] =>
    Array.from(glyphs.values(), (glyph) => all.get(glyph)!).filter(({ count }) => count > 0);
  // A font that is drawn by operators has neither a name nor outlines.
  const textFonts = fonts.filter(
    ({ name, glyphs }) =>
      name !== '' &&
      (!isSymbolFont(name) || [...glyphs.values()].some(isBlankedOut)) &&
      !isVerseFont(name, [...glyphs.values()]),
  );
  const suspects = new Set(disagreeing(textFonts));
  for (const font of textFonts) {
    const own = companyOf(font);
    if (garbled.has(font.name) || own.some(isLost) || own.some(isStray) || hasImpostor(own)) suspects.add(font);
  }
  const isArabic = (font: BookFont): boolean => companyOf(font).some(({ kind }) => kind >= ARABIC);
  const typefaces = new Set([...textFonts.filter(isArabic), ...suspects].map(({ name }) => name));
  return textFonts.filter((font) => suspects.has(font) || (suspects.size > 0 && typefaces.has(font.name)));
}
