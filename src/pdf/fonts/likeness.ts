import { FITTED } from './fitted-looks.ts';
import { CLASSES, classify, featuresOf, LIGATURE, LOOKS, OTHER } from './looks.ts';
import type { Outline } from './outline.ts';

export type Kind = keyof typeof LOOKS;

const weights = Float32Array.from(new Int8Array(Buffer.from(FITTED.weights, 'base64')), (each) => each * FITTED.unit);
const INDEX = new Map(CLASSES.map((text, index) => [text, index]));

/** Characters that one shape stands for. Files name a bracket by its role, and an Arabic-Indic digit by its value. */
const ALIKE = [
  ...Array.from('0123456789', (digit, value) => digit + String.fromCharCode(0x660 + value, 0x6f0 + value)),
  ...[
    '()',
    '[]',
    '{}',
    '«»',
    '<>',
    '﴾﴿',
    '-–—_ـ−‐‑\u00AD',
    "'‘’`´ʼ",
    '"“”',
    ',،',
    '.•·٠',
    '%٪',
    'كک',
    'يىی',
    'هھ',
    'lI',
  ],
];

export const areAlike = (a: string, b: string): boolean =>
  a === b || (a.length === 1 && b.length === 1 && ALIKE.some((set) => set.includes(a) && set.includes(b)));

/** Arabic letters that differ in their dots or hamza alone, where a word goes on after them. */
const SKELETONS = ['اأإآ', 'ٮبتثنںيىیئ', 'حجخ', 'دذ', 'رز', 'سش', 'صض', 'طظ', 'عغ', 'ڡفقٯ', 'هة', 'وؤ'];

export const skeletonOf = (text: string): string =>
  Array.from(text, (letter) => SKELETONS.find((set) => set.includes(letter))?.[0] ?? letter).join('');

/** Longer ligatures have too many. */
const MOST_DOTTED = 3;

/** The texts that dots can make of some letters. */
export function dottingsOf(text: string): string[] {
  if (text.length > MOST_DOTTED) return [];
  return [...text].reduce<string[]>(
    (starts, letter) => {
      const letters = [...(SKELETONS.find((set) => set.includes(letter)) ?? letter)].filter(isKnownLook);
      return starts.flatMap((start) => letters.map((each) => start + each));
    },
    [''],
  );
}

export const isKnownLook = (text: string): boolean => INDEX.has(text);

/** What a shape looks like, to a network that was fitted to many fonts. */
export class Likeness {
  readonly #chances: Float32Array;
  readonly #kinds: Partial<Record<Kind, number>> = {};

  constructor(outline: Outline, advance: number | null, unit: number) {
    this.#chances = classify(featuresOf(outline, advance, unit), weights).chances;
  }

  /** The chance that it is this text. */
  of(text: string): number {
    const index = INDEX.get(text) ?? INDEX.get(/^[\u0621-\u064A]{2,}$/.test(text) ? LIGATURE : OTHER)!;
    return text === '' ? 0 : this.#chances[index]!;
  }

  /** The chance that it is this text, or one that a file may rightly give for the same shape. */
  ofAlike(text: string): number {
    const alike = ALIKE.filter((set) => text.length === 1 && set.includes(text)).flatMap((set) => [...set]);
    return [...new Set([text, ...alike.filter(isKnownLook)])].reduce((sum, each) => sum + this.of(each), 0);
  }

  ofKind(kind: Kind): number {
    this.#kinds[kind] ??= (LOOKS[kind] as readonly string[]).reduce((sum, text) => sum + this.of(text), 0);
    return this.#kinds[kind];
  }

  likeliest(kind: Kind): string {
    return (LOOKS[kind] as readonly string[]).reduce((best, text) => (this.of(text) > this.of(best) ? text : best));
  }
}
