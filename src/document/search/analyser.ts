import { Languages, Stemmer } from 'multilingual-stemmer';
import { fold, foldedWords, squash } from '../fold.ts';
import { packFor } from '../language/packs.ts';
import { arabicStems, relatedArabicStems } from './arabic-stems.ts';
import { englishForms } from './forms/english.ts';
import { frenchForms } from './forms/french.ts';

/** The Snowball algorithm for each language that has one. Words in other languages are only folded. */
const ALGORITHMS: Readonly<Record<string, Languages>> = {
  en: Languages.English,
  fr: Languages.French,
  es: Languages.Spanish,
  de: Languages.German,
  pt: Languages.Portuguese,
  it: Languages.Italian,
};
const ARABIC = /^\p{sc=Arabic}/u;
const LATIN = /^\p{sc=Latin}/u;
/** Countries seat this hamza differently: مسؤول and مسئول, رؤوس and رءوس. */
const HAMZA_BEFORE_WAW = /[ؤء](?=\p{M}*و)/gu;
/** Snowball leaves the ending of "ils parlent", since nouns have it too, and parts "étudier" from "étudie". */
const FRENCH_VERB = /(?<=.{4})(?:ent|(i)er)$/;
const PARTICLE = /^[a-zà]{1,2}$/;
const REMEMBERED_WORDS = 100_000;

/** One language's way with words. */
export interface Analyser {
  /** The terms that a word is indexed under. Two words match when they share one. */
  termsOf(word: string): readonly string[];
  /**
   * The terms of a word's forms that share none with it: irregular ones, and those of an English word in a book of
   * another language. They are guesses, so only a query is widened by them, and they count for less.
   */
  relatedTermsOf(word: string): readonly string[];
  /** Such words are indexed, for phrases, but a chunk need not have them to match. */
  isStopWord(word: string): boolean;
}

const ENGLISH = new Stemmer(Languages.English);

function createAnalyser(language: string): Analyser {
  const algorithm = ALGORITHMS[language];
  const stemmer = algorithm === undefined ? null : new Stemmer(algorithm);
  // Arabic words are known by their script, in a book of any language.
  const stopWords = new Set([language, 'ar'].flatMap((tag) => foldedWords(packFor(tag)?.commonWords ?? '')));

  function stemsOf(word: string): string[] {
    const folded = squash(word);
    if (!folded) return [];
    if (ARABIC.test(folded)) {
      const reseated = word.replace(HAMZA_BEFORE_WAW, 'ئ');
      return reseated === word ? arabicStems(folded) : [...arabicStems(folded), ...arabicStems(squash(reseated))];
    }
    if (!stemmer || !LATIN.test(folded)) return [folded];
    // A stemmer needs the accents to join mangée and manger, and the folded word to join mangée and mangee.
    const spellings = new Set([folded]);
    if (word !== folded) spellings.add(word.normalize('NFKC').toLowerCase().replace(/\P{L}/gu, ''));
    if (language === 'fr') for (const spelling of [...spellings]) spellings.add(spelling.replace(FRENCH_VERB, '$1e'));
    // The tag keeps one language's stem from matching another's word: Spanish "cara" is not an English "car".
    return [...spellings].map((spelling) => `${fold(stemmer.stem(spelling))}_${language}`);
  }

  const isStopWord = (word: string): boolean => PARTICLE.test(word) || stopWords.has(fold(word));

  function relatedStemsOf(folded: string): string[] {
    if (ARABIC.test(folded)) return relatedArabicStems(folded).filter((stem) => !stopWords.has(stem));
    if (!LATIN.test(folded)) return [];
    const forms = [
      ...englishForms(folded, (form) => ENGLISH.stem(form)),
      ...(language === 'fr' ? frenchForms(folded) : []),
    ];
    return forms.filter((form) => !isStopWord(form)).flatMap(stemsOf);
  }

  const remembered = new Map<string, readonly string[]>();
  return {
    isStopWord,
    relatedTermsOf(word) {
      const own = stemsOf(word);
      return [...new Set(relatedStemsOf(squash(word)))].filter((term) => !own.includes(term));
    },
    termsOf(word) {
      const known = remembered.get(word);
      if (known) return known;
      if (remembered.size >= REMEMBERED_WORDS) remembered.clear();
      // The word is a slice of its chunk, which it would keep in memory.
      const copy = Buffer.from(word).toString();
      const terms = [...new Set(stemsOf(copy))];
      remembered.set(copy, terms);
      return terms;
    },
  };
}

const PLAIN = createAnalyser('und');
const STEMMING = new Map(Object.keys(ALGORITHMS).map((language) => [language, createAnalyser(language)]));

export const analyserFor = (tag: string): Analyser => STEMMING.get(tag.toLowerCase().split('-')[0] ?? '') ?? PLAIN;

/** The words that are not stop words or, where all are, all. */
export function keyWordsOf(words: readonly string[], analyser: Analyser): readonly string[] {
  const keyWords = words.filter((word) => !analyser.isStopWord(word));
  return keyWords.length > 0 ? keyWords : words;
}
