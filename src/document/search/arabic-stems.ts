import { arabicForms } from './forms/arabic.ts';

/** The article, alone or after a conjunction or a preposition. */
const ARTICLE = /^[وف]?(?:[بك]?ال|لل)(?=..)/;
/** A conjunction, a preposition, and a verb's person. Each may as well be the first letter of the word itself. */
const PROCLITICS = [/^[وف](?=...)/, /^[وف]?[بكل](?=...)/, /^[وف]?[سل]?[يتن](?=...)/];
const PRONOUN = /(?<=...)(?:هما|كما|ها|هم|هن|كم|كن|نا|ه|ك|ي)$/;
/** Of number and gender, and the alef of the accusative. Folding has made ة into ه. */
const ENDING = /(?<=...)(?:تان|تين|يات|يون|يين|ات|ان|ون|ين|وا|يه|ه|ي|ا)$/;
/** Before a pronoun, ة is written ت. A verb in the past ends in it too. */
const FINAL_TEH = /(?<=...)(?<!ا)تم?$/;
/** Folding leaves ئ as ي. The same hamza is often written with no seat: شيء and شئ, جزء and جزئين. */
const FINAL_HAMZA = /ي?ء$/;

const withSeatedHamza = (stem: string): string => stem.replace(FINAL_HAMZA, 'ي');

function withoutProclitics(word: string): string[] {
  const noun = word.replace(ARTICLE, '');
  if (noun === word) return [word, ...PROCLITICS.map((proclitic) => word.replace(proclitic, ''))];
  // التزام only looks as if it had the article, and loses it all the same. الالتزام must still meet it.
  return [noun, noun.replace(/^ال(?=...)/, '')];
}

function withoutSuffixes(word: string): string[] {
  return [word, word.replace(PRONOUN, '').replace(FINAL_TEH, '')].map((reading) => reading.replace(ENDING, ''));
}

/**
 * What a folded Arabic word may be a form of. Unvowelled text cannot tell a clitic from a first or last letter (وزير,
 * وكتاب), so each reading is kept, and two words match when they share one. Snowball picks one reading, and gives
 * والكتاب and الكتاب, or وزير and الوزير, different stems.
 */
export function arabicStems(folded: string): string[] {
  return withoutProclitics(folded).flatMap(withoutSuffixes).map(withSeatedHamza);
}

/** The stems of a folded word's broken plurals, or of its singulars. */
export function relatedArabicStems(folded: string): string[] {
  const noun = folded.replace(ARTICLE, '');
  const readings = noun === folded ? [folded, folded.replace(/^[وفبل](?=...)/, '')] : [noun];
  return readings
    .flatMap((reading) => [reading, reading.replace(PRONOUN, '').replace(FINAL_TEH, '')])
    .flatMap(arabicForms)
    .map((form) => withSeatedHamza(form.replace(ENDING, '')));
}
