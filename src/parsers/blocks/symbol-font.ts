/** What the Symbol font shows at codes 0x20 to 0x7e, then at 0xa1 to 0xf2. */
const LOW = ' !∀#∃%&∋()∗+,−./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_‾αβχδεφγηιϕκλμνοπθρστυϖωξψζ{|}∼';
const HIGH = 'ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…⏐⎯↵ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓◊⟨®©™∑⎛⎜⎝⎡⎢⎣⎧⎨⎩⎪ ⟩∫';
const WINGDINGS: Readonly<Record<number, string>> = {
  74: '☺',
  111: '☐',
  168: '☐',
  223: '←',
  224: '→',
  232: '→',
  251: '✗',
  252: '✓',
  253: '☒',
  254: '☑',
};

export const isSymbolFont = (font: string): boolean => /^(symbol$|w(ing|eb)dings)/i.test(font);

/** The character that a symbol font shows for a code, which Office stores as is or moved up to U+F000. */
export function symbolCharacter(font: string, code: number): string {
  if (!isSymbolFont(font)) return String.fromCharCode(code);
  const byte = code & 0xff;
  if (byte === 0x20) return ' ';
  if (/^symbol/i.test(font)) return LOW[byte - 0x20] ?? HIGH[byte - 0xa1] ?? '';
  return (/^wingdings$/i.test(font) && WINGDINGS[byte]) || '•';
}
