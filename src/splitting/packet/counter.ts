import { fold } from '../../document/fold.ts';
import { alternatives, inEveryLanguage } from './cues.ts';
import type { Strip } from './strips.ts';

/** A page's own count, such as "Page 2 of 3". */
export interface Counter {
  readonly number: number;
  readonly total: number | null;
  /** It has no word for "page", and may be some other number. */
  readonly bare: boolean;
}

const PAGE = alternatives(inEveryLanguage(({ page }) => page));
const OF = `(?:${alternatives(inEveryLanguage(({ of }) => of))}|/)`;
/** OCR reads a 1 as any of these, sometimes twice, and loses the spaces around it. */
const NUMBER = '(\\d{1,3}|[il|t])[il|t]?';
const LEAD = `(?<!\\p{L})(?:${PAGE})[ .:#]*(?:n[or°]\\.? ?:? ?)?`;

const COUNTED = new RegExp(`${LEAD}${NUMBER} ?${OF} ?${NUMBER}(?![\\p{L}\\d])`, 'u');
const NUMBERED = new RegExp(`${LEAD}(\\d{1,3})$`, 'u');
const BARE = new RegExp(`^[-–— ]*(\\d{1,2})(?: ?${OF} ?(\\d{1,2}))?[-–— ]*$`, 'u');

/** The share of the height, at the top and at the foot, in which a counter needs no total. */
const MARGIN = 0.12;
/** "See page 2" in a sentence is longer than this. */
const LONGEST_HEAD = 60;

function counterIn(text: string, pattern: RegExp, bare: boolean): Counter[] {
  const [, first, second] = pattern.exec(fold(text)) ?? [];
  if (!first) return [];
  const digits = (read: string): number => (/\d/.test(read) ? Number(read) : 1);
  const [number, total] = [digits(first), second ? digits(second) : null];
  return number >= 1 && number <= (total ?? number) ? [{ number, total, bare }] : [];
}

export function counterOf(strips: readonly Strip[], pageHeight: number): Counter | null {
  const inMargin = ({ box }: Strip): boolean => box.top < MARGIN * pageHeight || box.bottom > (1 - MARGIN) * pageHeight;
  // A label and its value may be set apart, as in a table.
  const textsOf = ({ phrases }: Strip): string[] =>
    phrases.flatMap(({ text }, i) => [text, `${text} ${phrases[i + 1]?.text ?? ''}`]);
  const alone = (strip: Strip): string[] => textsOf(strip).filter((text) => /^\p{L}+[ .:]*\d+$/u.test(text));
  const outermost = [strips.at(-1), strips[0]].flatMap((strip) => (strip && inMargin(strip) ? [strip] : []));
  const [counter = null] = [
    ...strips.flatMap(textsOf).flatMap((text) => counterIn(text, COUNTED, false)),
    ...strips
      .flatMap((strip) => (inMargin(strip) ? textsOf(strip) : alone(strip)))
      .flatMap((text) => (text.length <= LONGEST_HEAD ? counterIn(text, NUMBERED, false) : [])),
    ...outermost
      .flatMap(({ phrases }) => (phrases.length <= 3 ? phrases : []).map(({ text }) => [text, phrases.length] as const))
      .flatMap(([text, count]) => counterIn(text, BARE, true).filter(({ total }) => total !== null || count === 1)),
  ];
  return counter;
}
