const PLAIN = '0123456789+-−=()';
const FORMS = { super: '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾', sub: '₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎' };

/** Raised and lowered numbers in Unicode's own forms. The model has no style for them, and 10² must not read as 102. */
export function scripted(text: string, script: 'super' | 'sub' | 'none' = 'none'): string {
  if (script === 'none' || !/^[\d+\-−=(), ]+$/.test(text)) return text;
  return Array.from(text, (character) => FORMS[script][PLAIN.indexOf(character)] ?? character).join('');
}
