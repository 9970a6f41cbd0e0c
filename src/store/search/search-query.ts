import { ANALYSERS, type Analyser, analyserFor, keyWordsOf } from '../../document/search/analyser.ts';
import { topicOf } from '../../document/search/term-vectors.ts';
import { wordsOf } from '../../document/search/words.ts';

/** Later words add time and nothing else. */
const MOST_WORDS = 32;
const QUOTED = /^\s*["“«].*["”»]\s*$/s;

/** What a caller typed, as tsqueries. Each has a branch for every language, unless the caller has named one. */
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
  /** One query for each word, in the languages where it is a key word. */
  readonly eachWord: readonly string[];
  /** The terms of all key words, for ranking. */
  readonly terms: readonly string[];
}

const anyOf = (queries: readonly string[]): string => `(${[...new Set(queries)].join('|')})`;

/** Leaves out the words that only run on from the next chunk. */
const inChunk = (term: string): string => `${term}:AD`;

/** Null where there is no word to look for. Operators mean nothing: all that is typed is text. */
export function parseSearchQuery(text: string, language: string | null | undefined): SearchQuery | null {
  const analysers = language ? [analyserFor(language)] : ANALYSERS;
  const words = wordsOf(text)
    .filter((word) => analysers[0]?.termsOf(word).length)
    .slice(0, MOST_WORDS);
  if (words.length === 0) return null;

  const every = (form: (term: string) => string): string =>
    anyOf(
      analysers.map((analyser) =>
        keyWordsOf(words, analyser)
          .map((word) => anyOf(analyser.termsOf(word).map(form)))
          .join('&'),
      ),
    );
  const phraseIn = (analyser: Analyser): string =>
    words.map((word, i) => anyOf(analyser.termsOf(word).map(i === 0 ? inChunk : String))).join('<->');
  const keyTerms = [...new Set(words)]
    .map((word) =>
      analysers.flatMap((analyser) => (keyWordsOf(words, analyser).includes(word) ? analyser.termsOf(word) : [])),
    )
    .filter((terms) => terms.length > 0);

  return {
    words,
    exact: QUOTED.test(text),
    phrase: words.length > 1 ? anyOf(analysers.map(phraseIn)) : null,
    everyWord: every(inChunk),
    everyTopic: every(topicOf),
    eachWord: keyTerms.map((terms) => anyOf(terms.map(inChunk))),
    terms: [...new Set(keyTerms.flat())],
  };
}
