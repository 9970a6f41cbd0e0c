import { squash } from '../../document/fold.ts';
import { spell } from '../../document/language/spelling.ts';
import { isNoise, noiseOf } from '../../document/noise.ts';
import type { Line, Page } from '../../document/page.ts';
import { folioOf, foliosIn } from './folios.ts';
import type { Band, FurnitureProfile } from './furniture-profile.ts';
import { isSetOff, type MarginLine, marginLines } from './margin-lines.ts';

/** Points by which a running head may move from page to page. */
export const BAND_TOLERANCE = 3;

/** A line larger than this many times the body text is a heading, however often it comes back. */
export const MAX_HEAD_SIZE = 1.45;

/** The words, squashed, that a page number may have beside it. "Lesson 1" on page 1 is no page number. */
const FOLIO_WORDS = /^(?:p|pages?|pagina|pag|seite|s|ص|صفحه|الصفحه)?(?:of|sur|de|di|von|من|[ivxlc]+)?$/;

const MAX_FOLIO_LENGTH = 24;
/** In multiples of the body text's size. */
const MAX_FOLIO_SIZE = 2;
/** The share by which a head's size may differ from its band's. */
const SIZE_TOLERANCE = 0.1;

const OPENING_LETTERS = 3;
const STAMP_TOLERANCE = 12;
const CONTENTS_LEADER = '......';

/** What stays the same in a line that carries a page number. */
export const stampOf = (line: Line): string => squash(line.text).replace(/\d/g, '');

export function showsFolio(line: Line, page: Page, profile: FurnitureProfile): boolean {
  const folio = folioOf(profile, page.number);
  if (!folio) return false;
  return foliosIn(line.text).some(({ value, roman }) => value === folio.value && roman === folio.roman);
}

function isInBand({ line, edge, distance }: MarginLine, band: Band): boolean {
  const sameSize = Math.abs(line.size - band.size) <= SIZE_TOLERANCE * band.size;
  return edge === band.edge && Math.abs(distance - band.distance) <= BAND_TOLERANCE && sameSize;
}

/** The lines of a page's running head and foot, its number among them. */
export function runningLines(page: Page, profile: FurnitureProfile): Line[] {
  const isFolio = (line: Line): boolean =>
    line.text.length <= MAX_FOLIO_LENGTH &&
    line.size <= MAX_FOLIO_SIZE * profile.bodySize &&
    FOLIO_WORDS.test(stampOf(line)) &&
    showsFolio(line, page, profile);
  // On a page with no head, the text itself may begin where heads stand.
  const isHead = (found: MarginLine, band: Band): boolean =>
    !found.line.text.includes(CONTENTS_LEADER) && (isSetOff(found, page) || band.heads.includes(stampOf(found.line)));
  return marginLines(page)
    .filter(
      (found) => isFolio(found.line) || profile.bands.some((band) => isInBand(found, band) && isHead(found, band)),
    )
    .map(({ line }) => line);
}

/** A page's running heads, page number, watermarks, stamps, and noise phrases that stand alone. */
export function furnitureOf(page: Page, profile: FurnitureProfile, noisePhrases: readonly string[]): ReadonlySet<Line> {
  const noise = noiseOf(noisePhrases);
  const phrases = [...noise, ...profile.stamps.map(({ text }) => text)];
  const isMark = (line: Line): boolean => {
    // Folding every line of a book would cost more than all the rest.
    const opening = spell(line.text, OPENING_LETTERS).letters;
    const mayBeMark = phrases.some((phrase) => phrase.startsWith(opening) || opening.startsWith(phrase));
    if (!mayBeMark && !/^\d/.test(opening)) return false;
    const text = squash(line.text);
    const isStamp = profile.stamps.some(
      (stamp) => stamp.text === text && Math.abs(stamp.top - line.box.top) <= STAMP_TOLERANCE,
    );
    return isStamp || isNoise(text, noise);
  };
  const marks = page.lines.filter((line) => line.role === 'watermark' || isMark(line));
  return new Set([...runningLines(page, profile), ...marks]);
}
