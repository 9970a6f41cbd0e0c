import type { DrawnFont } from '../drawing.ts';
import type { LearntFont, LearntLetters } from '../fonts/learnt.ts';
import { DOUBTFUL, type Identity, kindOf, MARK, PIECE, type Shape, UNKNOWN } from './glyph.ts';

export interface Font {
  readonly drawn: DrawnFont;
  /** Without its subset prefix. */
  readonly name: string;
  readonly bold: boolean;
  readonly italic: boolean;
  readonly monospace: boolean;
  /** The kind of symbols that it has in place of letters. */
  readonly symbols: 'symbol' | 'dingbats' | null;
  /** Its name, or what was learnt of it, says that it sets the Quran in a way that cannot be read with certainty. */
  readonly isScripture: boolean;
  /** It takes the place of what the file says of the same codes. */
  readonly learnt: LearntFont | undefined;
  /** The shapes that have been met, by code. */
  readonly shapes: (Shape | undefined)[];
}

const ITALIC_FLAG = 1 << 6;
const FORCE_BOLD_FLAG = 1 << 18;
const BOLD_NAME =
  /bold|black|heavy|demi|[-,]bd|-medi(?:ital)?$|^(?:cm|ec|sf|lm)(?:ss)?(?:bx|b\d|sx)|^cmmib|^linlibertine\w*[BZ]I?$/i;
const ITALIC_NAME = /ital|oblique|slant|(?:-|bold|regular)it$|^(?:cm|ec|sf)(?:bx)?(?:ti|sl|mi)\d/i;
const MONOSPACE_NAME = /mono(?!type)|courier|consol|menlo|monaco|typewriter|code|nimbusmon|^(?:cm|ec|sf|tx|t1x)\w?tt/i;

/** The King Fahd Complex has a font for each page of the Quran, with a glyph for each word, and one for its headings. */
export const isVerseNamed = (name: string): boolean => /^QCF|^(?:P\d{3}|BSML)$/.test(name);

export const isMonospaceName = (name: string): boolean => MONOSPACE_NAME.test(name);

const symbolsOf = (name: string): Font['symbols'] =>
  /wingding|webding|dingbat/i.test(name) ? 'dingbats' : /^symbol|symbol(?:mt)?$/i.test(name) ? 'symbol' : null;

function learntIdentity({ letters, doubtful, pieces }: LearntFont, code: number): Identity | null {
  if (code in pieces) return { text: '', kind: MARK, flags: PIECE };
  const text = letters[code];
  if (text === undefined) return null;
  if (text === '' && !(code in doubtful)) return { text, kind: MARK, flags: 0 };
  return { text, kind: kindOf(text), flags: code in doubtful ? DOUBTFUL | (text === '' ? UNKNOWN : 0) : 0 };
}

/** Any other code that the file does not name may be the character itself. */
const isGlyphIndex = (drawn: DrawnFont, code: number): boolean => code > 0xff && drawn.glyphIndexOf(code) === code;

/** Asks the font of a glyph that has not been met. */
export function readShape({ drawn, learnt, symbols, shapes }: Font, code: number): Shape {
  const identity = learnt ? learntIdentity(learnt, code) : null;
  const characters = identity?.text ?? drawn.charactersOf(code);
  const text = identity?.text ?? (characters || (isGlyphIndex(drawn, code) ? '\uFFFD' : String.fromCharCode(code)));
  const kind = kindOf(text);
  const ink = drawn.inkOf(code);
  const width = Math.max(drawn.advanceOf(code), ink.right);
  const isPlain = /^[ -~]$/.test(text) && symbols !== 'dingbats' && !identity;
  shapes[code] = { code, characters, text, kind, width, ink, isPlain, isLearnt: identity !== null, identity, row: 0 };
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
    monospace: isMonospaceName(name) || (samples.length >= 4 && new Set(samples).size === 1),
    symbols: symbolsOf(name),
    isScripture: isVerseNamed(name) || learnt?.isScripture === true,
    learnt,
    shapes: [],
  };
}

const known = new WeakMap<DrawnFont, Font>();

/** What is found out of a font's glyphs is kept for as long as it is asked for with the same table. */
export function fontOf(drawn: DrawnFont, letters: LearntLetters | undefined): Font {
  const learnt = letters?.[drawn.id];
  const kept = known.get(drawn);
  if (kept && kept.learnt === learnt) return kept;
  const font = describe(drawn, learnt);
  known.set(drawn, font);
  return font;
}
