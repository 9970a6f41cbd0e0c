import { type Box, overlapX, overlapY, widthOf } from '../../document/box.ts';
import type { FontName, PageGlyphs } from '../../document/glyphs.ts';
import type { Line, Page } from '../../document/page.ts';
import { opensInMonospace } from '../../document/page-buffer/line-view.ts';
import { typefaceOf } from './font-codes.ts';
import { numberedFonts } from './name-by-shape.ts';

// These two spare a page of prose the search for formulas.

/** Relations and operators, with those of the Symbol font under its private codes. */
const TELLING =
  /[=+<>±×÷\u21cc\u21d2\u21d4\u2200-\u22ff\u27f5-\u27fc\uf02b\uf03c-\uf03e\uf0a3\uf0b3\uf0b9\uf0ce\uf0e5\uf0f2]/;

/** Told from the texts of a page's shapes, and its fonts. */
export const hasMathSigns = (texts: readonly string[], fonts: readonly FontName[]): boolean =>
  TELLING.test(texts.join('')) || fonts.some(({ name }) => typefaceOf(name).isMath);

const TERM = /^[-−]?\d{1,6}$|^[a-z]$/;

/** A number alone, with a rule of about its own width just over it. */
const isDenominator = ({ text, box, size }: Line, rules: readonly Box[]): boolean =>
  TERM.test(text) &&
  rules.some(
    (rule) =>
      Math.abs(rule.top - box.top) < size / 2 && overlapX(rule, box) > 0 && widthOf(rule) < widthOf(box) + 2 * size,
  );

/** On a page with fewer lines that tell of formulas, only what lies within so many ems of them is searched. */
const FEW = { lines: 3, reach: 1.5 };

/** The lines that may hold a part of a formula. */
export function linesToSearch({ rules }: Page, glyphs: PageGlyphs, lines: readonly Line[]): readonly Line[] {
  const { texts, fonts } = glyphs;
  if (fonts.some(({ name }) => typefaceOf(name).isMath)) return lines;
  const hasSigns = TELLING.test(texts.join(''));
  // No line has the signs that were told from their pictures.
  if (hasSigns && numberedFonts(glyphs).size > 0) return lines;
  if (!hasSigns && rules.length === 0) return [];
  const telling = lines.filter(
    (line) => (hasSigns && TELLING.test(line.text) && !opensInMonospace(line)) || isDenominator(line, rules),
  );
  if (telling.length >= FEW.lines) return lines;
  return lines.filter(({ box }) => telling.some((line) => overlapY(line.box, box) > -FEW.reach * line.size));
}
