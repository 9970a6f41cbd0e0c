import { toRoman } from '../../document/language/roman-numeral.ts';
import type { ParagraphFormat } from './flow.ts';

export interface ListLevel {
  /** As Office Open XML names it: `bullet`, `none`, `decimal`, `upperRoman` and so on. */
  readonly format: string;
  readonly start: number;
  /** The label, with `%1` to `%9` for the count at each level. */
  readonly template: string;
}

const BINARY_FORMATS: Readonly<Record<number, string>> = {
  1: 'upperRoman',
  2: 'lowerRoman',
  3: 'upperLetter',
  4: 'lowerLetter',
  23: 'bullet',
  255: 'none',
};

/** The formats that HTML and OpenDocument name by their first count. */
export const LETTERED_FORMATS: ReadonlyMap<string | undefined, string> = new Map([
  ['a', 'lowerLetter'],
  ['A', 'upperLetter'],
  ['i', 'lowerRoman'],
  ['I', 'upperRoman'],
]);

/** A format by the number that Word 97 and RTF give it. */
export const listFormatOf = (code: number): string => BINARY_FORMATS[code] ?? 'decimal';

const LARGEST_SPELT = 3999;
const LONGEST_TEMPLATE = 100;

const isLettered = (format: string): boolean => /^(upper|lower)/.test(format);

function spell(count: number, format = ''): string {
  if (count < 1 || count > LARGEST_SPELT || !isLettered(format)) return String(count);
  const letter = String.fromCharCode(65 + ((count - 1) % 26));
  const capitals = format.endsWith('Roman') ? toRoman(count).toUpperCase() : letter.repeat(Math.ceil(count / 26));
  return format.startsWith('lower') ? capitals.toLowerCase() : capitals;
}

/** An item's label where its list is counted in letters or Roman numerals. */
export const letterOf = (count: number, format = ''): string | undefined =>
  isLettered(format) ? `${spell(count, format)}.` : undefined;

/** Counts the paragraphs of one automatic list, whose numbers the file does not store. */
export class ListCounter {
  readonly #counts: number[] = [];

  restart(level: number): void {
    this.#counts.splice(level);
  }

  next(levels: readonly (ListLevel | undefined)[], level: number): ParagraphFormat {
    const own = levels[level];
    if (!own) return {};
    const number = (this.#counts[level] ?? own.start - 1) + 1;
    this.restart(level);
    this.#counts[level] = number;
    if (own.format === 'bullet') return { item: { level, ordered: false } };
    const label = own.template.slice(0, LONGEST_TEMPLATE).replace(/%([1-9])/g, (_, digit: string) => {
      const { start = 1, format } = levels[Number(digit) - 1] ?? {};
      return format === 'none' ? '' : spell(this.#counts[Number(digit) - 1] ?? start, format);
    });
    const letter = isLettered(own.format) ? label.trim() : undefined;
    return own.format === 'none' ? { label } : { item: { level, ordered: true, number, letter }, label };
  }
}
