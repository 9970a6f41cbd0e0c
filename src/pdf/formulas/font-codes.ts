import { symbolAt } from '../../document/symbol-font.ts';

/** Runs of consecutive codes: the first, and a character for each. A space stands for one that is not known. */
type Runs = Readonly<Record<number, string>>;

function codes(runs: Runs): ReadonlyMap<number, string> {
  const entries = Object.entries(runs).flatMap(([first, signs]) =>
    [...signs].map((sign, at) => [Number(first) + at, sign] as const),
  );
  return new Map(entries.filter(([, sign]) => sign !== ' '));
}

const CAPITALS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
const LETTERS = CAPITALS + CAPITALS.toLowerCase();
const DIGITS = '0123456789';
const GREEK = 'αβγδεζηθικλμνξοπρςστυφχψω';
const DOUBLE_STRUCK = '𝔸𝔹ℂ𝔻𝔼𝔽𝔾ℍ𝕀𝕁𝕂𝕃𝕄ℕ𝕆ℙℚℝ𝕊𝕋𝕌𝕍𝕎𝕏𝕐ℤ';
const SCRIPT = '𝒜ℬ𝒞𝒟ℰℱ𝒢ℋℐ𝒥𝒦ℒℳ𝒩𝒪𝒫𝒬ℛ𝒮𝒯𝒰𝒱𝒲𝒳𝒴𝒵';

/** The stroke that strikes out a relation, the bar that makes → into ↦, and the shaft of an arrow over letters. */
export const [NEGATION, TAIL, SHAFT] = ['\u0338', '⊦', '⎯'];

/** By glyph index, which Word keeps as the code. It maps the glyphs doubled, wrongly or to a space. */
const CAMBRIA_MATH = codes({
  4: CAPITALS,
  131: CAPITALS.toLowerCase(),
  465: '°',
  481: ',;:.…',
  512: '/',
  817: '∼',
  882: DIGITS,
  932: '/',
  953: '° ∞',
  958: '√∆',
  1318: '\u20d7ℂ℃',
  1331: 'ℕ',
  1337: 'ℝℤ',
  1436: '⇒ ⇔',
  1488: '∈',
  1525: '∴∵',
  1775: LETTERS + LETTERS,
  2009: GREEK,
  2157: LETTERS,
  2777: DIGITS,
  2868: `${DIGITS}+−=()`,
  2885: LETTERS,
  3002: LETTERS,
  3080: GREEK,
  3116: `${DIGITS}+−=()`,
  3250: LETTERS,
  3328: GREEK,
  3364: '¯¯',
  3397: '+−±×',
  3404: '=≠≈<>≤≥',
  3435: '(((())))',
  3493: '√√√√',
  3642: '⟹⟺',
  4593: '′',
  4652: SHAFT,
  4666: '(){}[]()',
  4678: '()',
});

/** TrueType's usual order of glyphs, for the letters that Word maps to a space. */
const STANDARD_ORDER = codes({ 19: DIGITS, 36: CAPITALS, 68: CAPITALS.toLowerCase() });

/** TeX's encodings OML, OMS and OMX, as The TeXbook's appendix F gives them. */
const TEX_ITALIC = codes({
  0: 'ΓΔΘΛΞΠΣΥΦΨΩαβγδϵζηθικλμνξπρστυϕχψωεϑϖϱςφ',
  58: `.,</>⋆∂${CAPITALS}`,
  96: `ℓ${CAPITALS.toLowerCase()}ıȷ℘\u20d7`,
});
const TEX_SYMBOLS = codes({
  0: '−·×∗÷ ±∓⊕ ⊗   ◦• ≡⊆⊇≤≥⪯⪰∼≈⊂⊃≪≫≺≻←→↑↓↔↗↘≃⇐⇒  ⇔  ∝′∞∈∋△ ',
  54: `${NEGATION}${TAIL}∀∃¬∅ℜℑ ⊥ℵ${SCRIPT}∪∩ ∧∨  ⌊⌋⌈⌉{}⟨⟩|‖  ∖ √ ∇∫`,
});
const TEX_EXTENSION = codes({
  0: '()[]⌊⌋⌈⌉{}⟨⟩|‖/ ()()[]⌊⌋⌈⌉{}⟨⟩/ ()[]⌊⌋⌈⌉{}⟨⟩/ / ⎛⎞⎡⎤⎣⎦⎢⎥⎧⎫⎩⎭⎨⎬⎪ ⎝⎠⎜⎟⟨⟩',
  72: '∮∮  ⨁⨁⨂⨂∑∏∫⋃⋂   ∑∏∫⋃⋂   ∐∐ˆˆˆ˜˜˜[]⌊⌋⌈⌉{}√√√√',
});
const MATH_DESIGN_EXTENSION = new Map([...TEX_EXTENSION, ...codes({ 130: '(', 140: ')' })]);
const BLACKBOARD = codes({ 65: DOUBLE_STRUCK });
const AMS_BLACKBOARD = codes({ 63: '∅', 65: DOUBLE_STRUCK });
const MT_EXTRA = codes({
  73: '∩ …⋯⋮ ⋱',
  85: '∪',
  97: '↦',
  104: 'ℏ',
  108: 'ℓ∓ ∘',
  114: '\u20d7',
  117: SHAFT,
  161: 'ℝℤℂℚℕ',
});
const SYMBOL_PIECES = codes({ 243: '⌠⎮⌡⎞⎟⎠⎤⎥⎦⎫⎬⎭' });
/** Adobe's private characters for the pieces of tall brackets. */
const PRIVATE_PIECES = codes({ 63718: '⏐⎯', 63723: '⎛⎜⎝⎡⎢⎣⎧⎨⎩⎪⎮⎞⎟⎠⎤⎥⎦⎫⎬⎭' });

const UNNAMED = /^[\s\p{Cc}\p{Co}\uFFFD]*$/u;
/** Files name either form of these letters as the other. */
const TWO_FORMS = /^[φϕεϵ]$/;
const SYMBOL_AREA = 0xf000;

const named = (text: string): string => PRIVATE_PIECES.get(text.charCodeAt(0)) ?? (UNNAMED.test(text) ? '' : text);

/** The sign that a glyph shows, from its code and the text that the file gives it; empty where there is no telling. */
type ReadSign = (code: number, text: string) => string;

export interface Typeface {
  /** It is used for formulas alone. */
  readonly isMath: boolean;
  /** It has letters for prose too. */
  readonly hasText?: true;
  readonly signOf: ReadSign;
}

/** A file that packs a font anew gives it other codes, and then names its glyphs. */
const unlessNamed =
  (table: ReadonlyMap<number, string>): ReadSign =>
  (code, text) =>
    ((text === String.fromCharCode(code) || (TWO_FORMS.test(text) && TWO_FORMS.test(table.get(code) ?? ''))) &&
      table.get(code)) ||
    named(text) ||
    (table.get(code) ?? '');

const bySymbolCode =
  (read: (code: number) => string | undefined, isTrusted: (text: string) => boolean): ReadSign =>
  (code, text) => {
    const unit = text === '' ? code : text.charCodeAt(0);
    const own = unit >= SYMBOL_AREA && unit <= SYMBOL_AREA + 0xff ? unit - SYMBOL_AREA : unit;
    return own > 0xff || (own === unit && isTrusted(text)) ? named(text) : (read(own)?.trim() ?? '');
  };

const cambriaSign: ReadSign = (code, text) => {
  const sign = named(text).replace(/^(.)\1$/u, '$1');
  return (code > 0xff || sign === '' ? CAMBRIA_MATH.get(code) : undefined) ?? sign;
};

const FAMILIES: readonly (readonly [RegExp, Typeface])[] = [
  [/cambria.?math/i, { isMath: true, hasText: true, signOf: cambriaSign }],
  [/^MathDesign.*Extension/, { isMath: true, signOf: unlessNamed(MATH_DESIGN_EXTENSION) }],
  [/^(?:cm|eu|tx|px)ex|MathExtension/i, { isMath: true, signOf: unlessNamed(TEX_EXTENSION) }],
  [/^(?:cmb?|tx|px)sy\d*$|MathSymbols|^MathDesign.*-Symbol-/i, { isMath: true, signOf: unlessNamed(TEX_SYMBOLS) }],
  [/^cmmi|^r?(?:tx|px)mi$|MathItalic/i, { isMath: true, signOf: unlessNamed(TEX_ITALIC) }],
  [/^msbm/i, { isMath: true, signOf: unlessNamed(AMS_BLACKBOARD) }],
  [/^bbold|^dsrom|^bbm|MathDesignSymbolA/i, { isMath: true, signOf: unlessNamed(BLACKBOARD) }],
  [/^rsfs|^eus[mb]/i, { isMath: true, signOf: unlessNamed(codes({ 65: SCRIPT })) }],
  // These have no letters, so a glyph that is named as one is named by its code.
  [/^msam|^MnSymbol|^stmary|^esint/i, { isMath: true, signOf: (_, text) => named(text).replace(/^[A-Za-z]$/, '') }],
  [
    /^MT.?Extra/i,
    {
      isMath: true,
      signOf: bySymbolCode(
        (code) => MT_EXTRA.get(code),
        () => false,
      ),
    },
  ],
  [/math(?!ias|ild)/i, { isMath: true, signOf: (_, text) => named(text) }],
  [
    /^symbol|symbol(?:mt)?$/i,
    {
      isMath: false,
      signOf: bySymbolCode(
        (code) => SYMBOL_PIECES.get(code) ?? symbolAt(code),
        (text) => /^[^A-Za-z]$/.test(text),
      ),
    },
  ],
  [
    /^(?:Times ?New|Arial)/,
    {
      isMath: false,
      signOf: (code, text) => (text === ' ' ? (STANDARD_ORDER.get(code) ?? '') : TEXT.signOf(code, text)),
    },
  ],
  [/wingding|webding|dingbat/i, { isMath: false, signOf: () => '•' }],
];

const TEXT: Typeface = {
  isMath: false,
  signOf: (code, text) => named(text || (code <= 0xff ? String.fromCharCode(code) : '')),
};
/** A bitmap font that numbers its glyphs as they come. Their texts were told from their pictures. */
export const NUMBERED: Typeface = { isMath: false, signOf: (_, text) => text };

export const typefaceOf = (name: string): Typeface => FAMILIES.find(([family]) => family.test(name))?.[1] ?? TEXT;
