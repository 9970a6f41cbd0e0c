import { type Analyser, analyserFor, keyWordsOf } from '../../document/search/analyser.ts';
import { topicOf } from '../../document/search/term-vectors.ts';
import { wordsOf } from '../../document/search/words.ts';

/** Later words add time and nothing else. */
const MOST_WORDS = 32;
const QUOTED = /^\s*["“«].*["”»]\s*$/s;

/** What a caller typed, as tsqueries. Each has a branch for every language that is searched. */
export interface SearchQuery {
  readonly words: readonly string[];
  /** In quotation marks: only the phrase will do. */
  readonly exact: boolean;
  /** All of the words, in order. Null for a single word. */
  readonly phrase: string | null;
  /** Every key word, in any order. */
  readonly everyWord: string;
  /** Every key word is one of the chunk's topics. */
  readonly everyTopic: string;
  /** Every key word or a related form of it. Null where they have none. */
  readonly everyForm: string | null;
  /** One query for each word with its related forms, in the languages where it is a key word. */
  readonly eachWord: readonly string[];
  /** The terms of all key words, for ranking. */
  readonly terms: readonly string[];
  /** The same, with those of their related forms. */
  readonly formTerms: readonly string[];
}

const anyOf = (queries: readonly string[]): string => `(${[...new Set(queries)].join('|')})`;

/** Leaves out the words that only run on from the next chunk. */
const inChunk = (term: string): string => `${term}:AD`;

type KeyTerms = ReadonlyMap<string, readonly string[]>;

const every = (languages: readonly KeyTerms[], form: (term: string) => string): string =>
  anyOf(languages.map((words) => [...words.values()].map((terms) => anyOf(terms.map(form))).join('&')));

const allTerms = (languages: readonly KeyTerms[]): string[] => [
  ...new Set(languages.flatMap((words) => [...words.values()].flat())),
];

/** Null where there is no word to look for. Operators mean nothing: all that is typed is text. */
export function parseSearchQuery(text: string, languages: readonly string[]): SearchQuery | null {
  const analysers = [...new Set(languages.map(analyserFor))];
  const words = wordsOf(text)
    .filter((word) => analysers[0]?.termsOf(word).length)
    .slice(0, MOST_WORDS);
  if (words.length === 0) return null;

  const distinct = [...new Set(words)];
  /** For each language, its key words with their terms. */
  const keyTerms = (termsOf: (analyser: Analyser, word: string) => readonly string[]): KeyTerms[] =>
    analysers.map((analyser) => new Map(keyWordsOf(distinct, analyser).map((word) => [word, termsOf(analyser, word)])));
  const own = keyTerms((analyser, word) => analyser.termsOf(word));
  const forms = keyTerms((analyser, word) => [...analyser.termsOf(word), ...analyser.relatedTermsOf(word)]);
  const phraseIn = (analyser: Analyser): string =>
    words.map((word, i) => anyOf(analyser.termsOf(word).map(i === 0 ? inChunk : String))).join('<->');
  const [terms, formTerms] = [allTerms(own), allTerms(forms)];

  return {
    words,
    exact: QUOTED.test(text),
    phrase: words.length > 1 ? anyOf(analysers.map(phraseIn)) : null,
    everyWord: every(own, inChunk),
    everyTopic: every(own, topicOf),
    everyForm: formTerms.length > terms.length ? every(forms, inChunk) : null,
    eachWord: distinct
      .map((word) => forms.flatMap((language) => language.get(word) ?? []))
      .flatMap((wordTerms) => (wordTerms.length > 0 ? anyOf(wordTerms.map(inChunk)) : [])),
    terms,
    formTerms,
  };
}
