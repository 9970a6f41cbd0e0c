import { squash, westernDigits } from '../../document/fold.ts';
import type { MarkerKind } from '../../document/language/language-pack.ts';
import type { Lexicon } from '../../document/language/lexicon.ts';
import { parseMarker, trimTitle } from '../../document/language/marker.ts';
import { fromRoman } from '../../document/language/roman-numeral.ts';

/** How a heading is numbered: "Chapter 3", "3.", "III", "V3", "C" or "3.1". */
export interface Label {
  /** Shared by all labels of one sequence: the marker word, or a pattern such as "1", "I", "V1" or "1.1". */
  readonly scheme: string;
  readonly kind: MarkerKind | 'bare' | 'letter' | 'dotted';
  /** The last number of a dotted label; null for a marker word alone. */
  readonly number: number | null;
}

export interface Labelled {
  readonly label: Label | null;
  /** The text after the label. */
  readonly title: string;
}

const DOTTED = /^(?:\p{L} ?)?\d{1,3}(?:[.\u0640-]\d{1,3})+(?!\d)|^[A-Z](?:\.\d{1,3})+/u;
const BARE = /^[([]?(\p{L}?)(\d{1,3})(?![\d%,]|\p{Ll})/u;
const ROMAN = /^([IVX]{1,6}|X?L[IVX]+)(?=$|[\s.:)/–—-])/;
const LETTER = /^([A-Z])(?=$|\s*[.:)–—-]\s|\s+\p{Lu})/u;

function patternLabel(text: string): [Label, string] | null {
  // Reports number their chapters 1.0, 2.0.
  const whole = /^(\d{1,2})\.0(?![.]?\d)/.exec(text);
  if (whole) return [{ scheme: '1', kind: 'bare', number: Number(whole[1]) }, whole[0]];
  const dotted = DOTTED.exec(text)?.[0];
  if (dotted) {
    const numbers = dotted.match(/\d+|^[A-Z](?=\.)/g) ?? [];
    return [{ scheme: numbers.map(() => '1').join('.'), kind: 'dotted', number: Number(numbers.at(-1)) }, dotted];
  }
  const bare = BARE.exec(text);
  if (bare) return [{ scheme: `${bare[1]}1`, kind: 'bare', number: Number(bare[2]) }, bare[0]];
  const roman = ROMAN.exec(text)?.[0];
  const value = roman && fromRoman(roman);
  // "I am lost" opens with a pronoun.
  if (value && !/^I \p{Ll}/u.test(text)) return [{ scheme: 'I', kind: 'bare', number: value }, roman];
  const letter = LETTER.exec(text)?.[0];
  return letter ? [{ scheme: 'A', kind: 'letter', number: letter.charCodeAt(0) - 64 }, letter] : null;
}

export function parseLabel(text: string, lexicon: Lexicon): Labelled {
  const marker = parseMarker(text, lexicon);
  if (marker) {
    const { word, kind, number, subnumber, title } = marker;
    const label =
      subnumber === null ? { scheme: word, kind, number } : { scheme: `${word} 1.1`, kind, number: subnumber };
    // "(Term 2)" after a label is an aside, and the title is still to come.
    return {
      label,
      title: /^\([^()]*\)$/.test(title) && marker.number !== null && /\d|\b[ivx]+\)/i.test(title) ? '' : title,
    };
  }
  const [label, prefix] = patternLabel(westernDigits(text)) ?? [null, ''];
  return { label, title: trimTitle(text.slice(prefix.length)) };
}

const SPECK = /^\S{1,3}\s+/;

/** A scanned heading's marker, past the letter or two that OCR may make of an ornament before it. */
export function markerPastSpeck(text: string, lexicon: Lexicon): (Labelled & { readonly text: string }) | undefined {
  const readings = [text, text.replace(SPECK, '')].map((rest) => ({ ...parseLabel(rest, lexicon), text: rest }));
  return readings.find(({ label }) => isMarked(label));
}

/** Whether a text opens with a marker word, or would but for a speck that OCR took for a letter or two. */
export function opensWith(text: string, word: string): boolean {
  const at = squash(text).indexOf(squash(word));
  return word !== '' && at >= 0 && at <= 2;
}

/** Whether a word, such as "Chapter", says what the labelled thing is. */
export const isMarked = (label: Label | null): boolean =>
  label !== null && label.kind !== 'bare' && label.kind !== 'letter' && label.kind !== 'dotted';
