const IRREGULAR = `
  arise arose arisen, bear bore borne, beat beaten, become became, begin began begun, bend bent, bite bitten,
  bleed bled, blow blew blown, break broke broken, breed bred, bring brought, build built, burn burnt, buy bought,
  catch caught, choose chose chosen, come came, deal dealt, dig dug, draw drew drawn, dream dreamt, drink drank drunk,
  drive drove driven, eat ate eaten, fall fell fallen, feed fed, feel felt, fight fought, find found, flee fled,
  fly flew flown, forbid forbade forbidden, forget forgot forgotten, forgive forgave forgiven, freeze froze frozen,
  get got gotten, give gave given, go goes went gone, grow grew grown, hang hung, hear heard, hide hid hidden,
  hold held, keep kept, know knew known, lay laid, lead led, learn learnt, lend lent, lose lost, make made,
  mean meant, meet met, pay paid, ride rode ridden, ring rang rung, rise risen, run ran, say said, see saw seen,
  seek sought, sell sold, send sent, shake shook shaken, shine shone, shoot shot, show shown, sing sang sung,
  sink sank sunk, sit sat, sleep slept, speak spoke spoken, spend spent, spin spun, stand stood, steal stole stolen,
  stick stuck, strike struck, swear swore sworn, sweep swept, swim swam swum, take took taken, teach taught,
  tear tore torn, tell told, think thought, throw threw thrown, understand understood, wake woke woken,
  wear wore worn, win won, write wrote written,
  analysis analyses, axis axes, bacterium bacteria, child children, crisis crises, criterion criteria, foot feet,
  formula formulae, fungus fungi, goose geese, half halves, hypothesis hypotheses, index indices, knife knives,
  leaf leaves, life lives, man men, matrix matrices, mouse mice, nucleus nuclei, person people, phenomenon phenomena,
  radius radii, shelf shelves, thief thieves, tooth teeth, vertex vertices, wife wives, wolf wolves, woman women`
  .split(',')
  .map((forms) => forms.trim().split(' '));

/** What a word may be a regular inflection of: "stopped" of stop, "carving" of carve, "cities" of city. */
function basesOf(word: string): string[] {
  const bare = word.replace(/(?<=..)(?:ing|ed|es|s)$/, '');
  return bare === word ? [word] : [word, bare, `${bare}e`, bare.replace(/(.)\1$/, '$1'), bare.replace(/i$/, 'y')];
}

const inflectionsOf = (base: string): string[] => [
  base,
  `${base}s`,
  ...[base.replace(/e$/, ''), base.replace(/y$/, 'i'), base + base.slice(-1)].flatMap((stem) =>
    ['es', 'ed', 'ing'].map((ending) => stem + ending),
  ),
];

/** The other forms of a folded English word. `stem` weeds out the regular ones that are another word's. */
export function englishForms(word: string, stem: (word: string) => string): string[] {
  const regularForms = (form: string): string[] =>
    basesOf(form)
      .flatMap(inflectionsOf)
      .filter((other) => stem(other) === stem(form));
  const regular = regularForms(word);
  const irregular = IRREGULAR.find((forms) => forms.some((form) => regular.includes(form))) ?? [];
  return [...regular, ...irregular, ...irregular.slice(0, 1).flatMap(regularForms)];
}
