/** Pairs of a character and its command, without the backslash. */
const commands = (pairs: string): [string, string][] =>
  pairs
    .trim()
    .split(/\s+/)
    .map((pair) => [pair.charAt(0), `\\${pair.slice(1)}`]);

export const GREEK: ReadonlyMap<string, string> = new Map(
  commands(`αalpha βbeta γgamma δdelta εvarepsilon ϵepsilon ζzeta ηeta θtheta ϑvartheta ιiota κkappa λlambda µmu μmu νnu
    ξxi πpi ϖvarpi ρrho ϱvarrho σsigma ςvarsigma τtau υupsilon φvarphi ϕphi χchi ψpsi ωomega ΓGamma ∆Delta ΔDelta ΘTheta
    ΛLambda ΞXi ΠPi ΣSigma ΥUpsilon ΦPhi ΨPsi \u2126Omega ΩOmega`),
);

const RELATIONS = new Map(
  commands(`≤le ⩽leqslant ≥ge ⩾geqslant ≠ne ≈approx ≃simeq ≅cong ≡equiv ∼sim ~sim ∝propto ≪ll ≫gg ≺prec ≻succ ⪯preceq
    ⪰succeq ∈in ∉notin ∋ni ⊂subset ⊃supset ⊆subseteq ⊇supseteq ⊊subsetneq ⊥perp →to ←leftarrow ↔leftrightarrow ⇒Rightarrow
    ⇐Leftarrow ⇔Leftrightarrow ⟶longrightarrow ⟵longleftarrow ⟹Longrightarrow ⟸Longleftarrow ⟺Longleftrightarrow ↦mapsto
    ⟼longmapsto ⇌rightleftharpoons ⇄rightleftarrows ↑uparrow ↓downarrow ↗nearrow ↘searrow`),
);
const OPERATIONS = new Map(
  commands(`×times ÷div ±pm ∓mp ·cdot ⋅cdot ∙cdot ∘circ ◦circ ∩cap ∪cup ∧wedge ∨vee ⊕oplus ⊗otimes ∖setminus ⋆star`),
);
const LARGE = new Map(commands('∑sum ∏prod ∫int ∬iint ∭iiint ∮oint ⋃bigcup ⋂bigcap ⨁bigoplus ⨂bigotimes ∐coprod'));
const OTHERS = commands(`∞infty ∂partial ∇nabla ∀forall ∃exists ¬neg ∅emptyset ⌀emptyset ℓell ℏhbar ℵaleph ℜRe ℑIm ℘wp
  ∠angle △triangle ∴therefore ∵because …ldots ⋯cdots ⋮vdots ⋱ddots ⟨langle ⟩rangle 〈langle 〉rangle ⌊lfloor ⌋rfloor ⌈lceil
  ⌉rceil ‖Vert ∥Vert √surd ∁complement •bullet □square ıimath ȷjmath {{ }} %% ## && __ $$ \\backslash`);

/** What LaTeX writes with other characters. */
const ALIKE = Object.entries({
  '−': '-',
  '–': '-',
  '\u2010': '-',
  '\u2011': '-',
  '∗': '*',
  '∣': '|',
  '∶': ':',
  '⁄': '/',
  '∕': '/',
  '′': "'",
  '’': "'",
  '″': "''",
  '‴': "'''",
  '°': '{}^{\\circ}',
  '℃': '{}^{\\circ}C',
  '⊄': '\\not\\subset',
  '≢': '\\not\\equiv',
  '^': '\\hat{}',
  '²': '{}^2',
  '³': '{}^3',
  ℎ: 'h',
  ƒ: 'f',
});
const GREEK_AS_LATIN = [...'ΑΒΕΖΗΙΚΜΝΟΡΤΧο'].map((letter, at) => [letter, 'ABEZHIKMNOPTXo'.charAt(at)] as const);
const SIGNS = new Map([...GREEK, ...RELATIONS, ...OPERATIONS, ...LARGE, ...OTHERS, ...ALIKE, ...GREEK_AS_LATIN]);

/** Alphabets whose style is part of a letter's meaning. Bold and italic are not. */
const ALPHABETS: readonly (readonly [RegExp, string])[] = [
  [/[ℂℍℕℙℚℝℤ\u{1D538}-\u{1D56B}\u{1D7D8}-\u{1D7E1}]/u, '\\mathbb'],
  [/[ℬℰℱℋℐℒℳℛ\u{1D49C}-\u{1D503}]/u, '\\mathcal'],
  [/[ℭℌℨ\u{1D504}-\u{1D537}]/u, '\\mathfrak'],
];
const AS_TYPED = /^[A-Za-z\d+\-=<>()[\]|/*!?.,;:']$/;

/** The LaTeX of one character; undefined where it is no sign of mathematics. */
export function latexOfSign(sign: string): string | undefined {
  if (AS_TYPED.test(sign)) return sign;
  const named = SIGNS.get(sign);
  if (named) return named;
  const plain = sign.normalize('NFKC');
  const alphabet = ALPHABETS.find(([letters]) => letters.test(sign));
  if (alphabet) return `${alphabet[1]}{${plain}}`;
  return /^[\u{1D400}-\u{1D7FF}ⅅ-ⅉ]$/u.test(sign) && plain !== sign ? latexOfSign(plain) : undefined;
}

export const isRelation = (sign: string): boolean => /^[=<>⊄≢]$/.test(sign) || RELATIONS.has(sign);
export const isOperation = (sign: string): boolean => /^[-+−–∗*/]$/.test(sign) || OPERATIONS.has(sign);
export const isLargeOperator = (sign: string): boolean => LARGE.has(sign);

const words = (list: string): ReadonlySet<string> => new Set(list.split(' '));

/** The functions that LaTeX has a command for, and others that school books set as they do those. */
export const COMMAND_FUNCTIONS = words(
  'arccos arcsin arctan arg cos cosh cot coth csc deg det dim exp gcd inf ker lg lim liminf limsup ln log max min sec sin sinh sup tan tanh',
);
export const NAMED_FUNCTIONS = words(
  'Arg Card Im Ker Log Mat Re Var Vect card cosec cotan cov mod pgcd ppcm PGCD PPCM tg',
);

/** Marks over a letter, and over several. */
const accents = (marks: string, narrow: string, wide = narrow): [string, readonly [string, string]][] =>
  [...marks].map((mark) => [mark, [`\\${narrow}`, `\\${wide}`]]);

export const ACCENTS: ReadonlyMap<string, readonly [narrow: string, wide: string]> = new Map([
  ...accents('¯‾ˉ―_\u0304\u0305', 'bar', 'overline'),
  ...accents('→⟶\u20d7\u20d1', 'vec', 'overrightarrow'),
  ...accents('←\u20d6', 'overleftarrow'),
  ...accents('↔\u20e1', 'overleftrightarrow'),
  ...accents('^ˆ\u0302', 'hat', 'widehat'),
  ...accents('~˜\u0303', 'tilde', 'widetilde'),
  ...accents('ˇ\u030c', 'check'),
  ...accents('˙\u0307', 'dot'),
  ...accents('¨\u0308', 'ddot'),
  ...accents('⏞', 'overbrace'),
  ...accents('⌢⏜', 'overset{\\frown}'),
]);

const SHAPING =
  /^\\(?:begin\{|end\{|(?:left|right|[dt]?frac|genfrac|binom|sqrt|text|operatorname|overset|underset|underline|underbrace|q?quad|not|math(?:bb|cal|frak|bf|rm|scr))$)/;
const UNREAD = new Set([...SIGNS.values(), ...[...ACCENTS.values()].flat()]);

/** Whether a command shows as no word: it is a sign, or it gives shape. Any other may be a folder's name in a path. */
export const isWordless = (command: string): boolean => UNREAD.has(command) || SHAPING.test(command);
