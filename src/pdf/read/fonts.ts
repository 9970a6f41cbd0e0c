import type { DrawnFont } from '../drawing.ts';
import { kindOf, type Shape } from './glyph.ts';

/** The letters that were learnt for the glyphs of a book's fonts: by font id, then by code. */
export type LearntLetters = ReadonlyMap<string, ReadonlyMap<number, string>>;

export interface Font {
  readonly drawn: DrawnFont;
  /** Without its subset prefix. */
  readonly name: string;
  readonly bold: boolean;
  readonly italic: boolean;
  readonly monospace: boolean;
  /** The kind of symbols that it has in place of letters. */
  readonly symbols: 'symbol' | 'dingbats' | null;
  /** These take the place of what the file says of the same codes. */
  readonly learnt: ReadonlyMap<number, string> | undefined;
  /** The shapes that have been met, by code. */
  readonly shapes: (Shape | undefined)[];
}

const ITALIC_FLAG = 1 << 6;
const FORCE_BOLD_FLAG = 1 << 18;
const BOLD_NAME =
  /bold|black|heavy|demi|[-,]bd|-medi(?:ital)?$|^(?:cm|ec|sf|lm)(?:ss)?(?:bx|b\d|sx)|^cmmib|^linlibertine\w*[BZ]I?$/i;
const ITALIC_NAME = /ital|oblique|slant|(?:-|bold|regular)it$|^(?:cm|ec|sf)(?:bx)?(?:ti|sl|mi)\d/i;
const MONOSPACE_NAME = /mono(?!type)|courier|consol|menlo|monaco|typewriter|code|nimbusmon|^(?:cm|ec|sf|tx|t1x)\w?tt/i;

const symbolsOf = (name: string): Font['symbols'] =>
  /wingding|webding|dingbat/i.test(name) ? 'dingbats' : /^symbol|symbol(?:mt)?$/i.test(name) ? 'symbol' : null;

/** Asks the font of a glyph that has not been met. */
export function readShape({ drawn, learnt, symbols, shapes }: Font, code: number): Shape {
  const letters = learnt?.get(code);
  const characters = letters ?? drawn.charactersOf(code);
  const text = letters ?? (characters || String.fromCharCode(code));
  const kind = kindOf(text);
  const ink = drawn.inkOf(code);
  const width = Math.max(drawn.advanceOf(code), ink.right);
  const isPlain = /^[ -~]$/.test(text) && symbols !== 'dingbats';
  const identity = letters === undefined ? null : { text, kind, flags: 0 };
  shapes[code] = { code, characters, text, kind, width, ink, isPlain, identity, row: 0 };
  return shapes[code];
}

function describe(drawn: DrawnFont, learnt: Font['learnt']): Font {
  const { name, flags } = drawn;
  const samples = [...'iltamw'].map((letter) => drawn.widthOf(letter.charCodeAt(0))).filter((width) => width > 0);
  return {
    drawn,
    name,
    bold: BOLD_NAME.test(name) || (flags & FORCE_BOLD_FLAG) !== 0,
    italic: ITALIC_NAME.test(name) || (flags & ITALIC_FLAG) !== 0,
    monospace: MONOSPACE_NAME.test(name) || (samples.length >= 4 && new Set(samples).size === 1),
    symbols: symbolsOf(name),
    learnt,
    shapes: [],
  };
}

const known = new WeakMap<DrawnFont, Font>();

/** What is found out of a font's glyphs is kept for as long as it is asked for with the same table. */
export function fontOf(drawn: DrawnFont, letters: LearntLetters | undefined): Font {
  const learnt = letters?.get(drawn.id);
  const kept = known.get(drawn);
  if (kept && kept.learnt === learnt) return kept;
  const font = describe(drawn, learnt);
  known.set(drawn, font);
  return font;
}
