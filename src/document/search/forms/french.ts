import { fold } from '../../fold.ts';

/**
 * Irregular verbs by their principal parts: infinitive, "je", "il", "nous", "ils", the future's "il", the past
 * participle and the simple past's "il"; then any forms that do not follow from those. Before the colon stand the
 * beginnings of the verbs that go the same way, where a dash is none.
 */
const VERBS = `
  -: être suis est étions sont sera été fut êtes soit soient soyons soyez
  -: avoir ai a avons ont aura eu eut ait aient ayant ayons ayez
  -: aller vais va allons vont ira allé alla vas aille aillent
  - re dé satis: faire fais fait faisons font fera fait fit faites fasse fassent
  - re pré inter contre: dire dis dit disons disent dira dit dit dites
  -: pouvoir peux peut pouvons peuvent pourra pu put puisse puissent
  -: vouloir veux veut voulons veulent voudra voulu voulut veuille veuillez
  -: savoir sais sait savons savent saura su sut sache sachent sachant
  -: devoir dois doit devons doivent devra dû dut
  -: falloir faut faut fallons faille faudra fallu fallut
  - équi pré: valoir vaux vaut valons valent vaudra valu valut vaille
  - re pré entre: voir vois voit voyons voient verra vu vit
  re aper per con dé: cevoir çois çoit cevons çoivent cevra çu çut
  v dev rev conv parv prov prév interv souv surv t obt cont ret sout maint appart dét entret: enir iens ient enons iennent iendra enu int
  - ap com re sur entre: prendre prends prend prenons prennent prendra pris prit
  - per ad com pro re sou trans é: mettre mets met mettons mettent mettra mis mit
  - com a dé: battre bats bat battons battent battra battu battit
  v r att ent déf dép ét desc prét susp t: endre ends end endons endent endra endu endit
  rép conf corresp f: ondre onds ond ondons ondent ondra ondu ondit
  -: perdre perds perd perdons perdent perdra perdu perdit
  conn reconn par appar dispar: aître ais aît aissons aissent aîtra u ut
  - re: naître nais naît naissons naissent naîtra né naquit
  é dé ins pres trans sous: crire cris crit crivons crivent crira crit crivit
  - re é: lire lis lit lisons lisent lira lu lut
  cond prod réd trad introd déd reprod constr détr instr c: uire uis uit uisons uisent uira uit uisit
  p att ét t: eindre eins eint eignons eignent eindra eint eignit
  cr pl contr: aindre ains aint aignons aignent aindra aint aignit
  - re: joindre joins joint joignons joignent joindra joint joignit
  ouv couv découv recouv off souff: rir re re rons rent rira ert rit
  - par se con: courir cours court courons courent courra couru courut
  ac con re: quérir quiers quiert quérons quièrent querra quis quit
  par sor sen ressen consen men: tir s t tons tent tira ti tit
  - en: dormir dors dort dormons dorment dormira dormi dormit
  -: servir sers sert servons servent servira servi servit
  -: mourir meurs meurt mourons meurent mourra mort mourut
  - sur re: vivre vis vit vivons vivent vivra vécu vécut
  - pour: suivre suis suit suivons suivent suivra suivi suivit
  -: croire crois croit croyons croient croira cru crut
  -: boire bois boit buvons boivent boira bu but
  - dé: plaire plais plaît plaisons plaisent plaira plu plut
  - sou: rire ris rit rions rient rira ri rit
  ré: soudre sous sout solvons solvent soudra solu solut
  con ex in: clure clus clut cluons cluent clura clu clut
  ex sous dis: traire trais trait trayons traient traira trait trait
  - con: vaincre vaincs vainc vainquons vainquent vaincra vaincu vainquit
  - r: envoyer envoie envoie envoyons envoient enverra envoyé envoya
  - r: appeler appelle appelle appelons appellent appellera appelé appela
  - re pro: jeter jette jette jetons jettent jettera jeté jeta`;

const OTHERS = [
  'œil yeux',
  'ciel cieux',
  'travail travaux',
  'vieux vieil vieille',
  'beau belle',
  'nouveau nouvel nouvelle',
];

/** Far more often another word than a form of their verb. */
const HOMOGRAPHS = new Set(
  'ete sommes avions bois but lit lits vue vues vis dus cours court part parts sort sens suite mort morts due faille savons jetons tente partie parties sortie sorties partis parti tenue revenu revenus produit produits'.split(
    ' ',
  ),
);

const withEndings = (form: string, ending: RegExp, endings: string): string[] =>
  endings.split(' ').map((other) => form.replace(ending, '') + other);

function conjugate(parts: readonly string[]): string[] {
  const [, , , nous = '', ils = '', future = '', participle = '', past = ''] = parts;
  return [
    ...parts,
    ...withEndings(nous, /(?:(?<=ét)i)?ons$/, 'ez ais ait ions iez aient ant'),
    ...(ils.endsWith('ent') ? withEndings(ils, /ent$/, 'e es') : []),
    ...withEndings(future, /a$/, 'ai as ons ez ont ais ait ions iez aient'),
    ...withEndings(participle, /$/, 'e s es'),
    ...(past.endsWith('t') ? withEndings(past, /t$/, 's rent') : []),
  ];
}

function* paradigms(): Generator<string[]> {
  for (const line of VERBS.trim().split('\n')) {
    const [beginnings = [], parts = []] = line.split(':').map((half) => half.trim().split(' '));
    for (const beginning of beginnings) yield conjugate(parts.map((part) => beginning.replace('-', '') + part));
  }
  for (const forms of OTHERS) yield forms.split(' ');
}

let formsByWord: Map<string, readonly string[]> | undefined;

function indexForms(): Map<string, readonly string[]> {
  const index = new Map<string, readonly string[]>();
  for (const paradigm of paradigms()) {
    const forms = paradigm.filter((form) => !HOMOGRAPHS.has(fold(form)));
    for (const form of new Set(forms.map(fold))) index.set(form, [...(index.get(form) ?? []), ...forms]);
  }
  return index;
}

/** The forms of a folded French word that the stemmer does not join to it. */
export function frenchForms(word: string): readonly string[] {
  formsByWord ??= indexForms();
  // The stemmer leaves -ons alone, since so many nouns end in it.
  const regular = word
    .replace(/(?<=..g)er$/, 'eons')
    .replace(/(?<=...)er$/, 'ons')
    .replace(/(?<=...)ir$/, 'issons');
  return formsByWord.get(word) ?? [regular === word ? word.replace(/(?<=..g)eons$/, 'er') : regular];
}
