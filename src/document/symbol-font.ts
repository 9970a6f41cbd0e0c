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

export const symbolAt = (code: number): string => LOW[code - 0x20] ?? HIGH[code - 0xa1] ?? '';

/** Most dingbats serve as bullets. */
export const dingbatAt = (code: number): string => WINGDINGS[code] ?? '•';

export const isSymbolFont = (font: string): boolean => /^(symbol\d*$|w(ing|eb)dings)/i.test(font);

/** What a font shows for a text. Office stores a symbol font's codes as they are, or moved up to U+F000. */
export function shownInFont(text: string, font: string | undefined): string {
  if (!font || !isSymbolFont(font)) return text;
  return text.replace(/[!-\xff\uf020-\uf0ff]/g, (character) => {
    const code = character.charCodeAt(0) & 0xff;
    if (code === 0x20 || /^symbol/i.test(font)) return symbolAt(code);
    return /^wingdings$/i.test(font) ? dingbatAt(code) : '•';
  });
}
