import type { Chunk } from '../chunk.ts';
import { type Analyser, analyserFor } from './analyser.ts';
import { wordsOf } from './words.ts';

/** A chunk is also indexed under this many words of the next, so that a quotation that runs across them is found. */
const RUN_ON_WORDS = 7;
/** A word that a chunk uses this often, or has in its headings, is one of its topics. */
const TOPIC_COUNT = 3;

/** PostgreSQL's weights. The text itself has D, which needs no mark. */
const TEXT = '';
const RUN_ON = 'C';
const HEADING = 'A';

/** The term under which the index lists the chunks that are about a term. */
export const topicOf = (term: string): string => `#${term}`;

function vectorOf(
  text: readonly string[],
  runOn: readonly string[],
  headings: readonly string[],
  analyser: Analyser,
): string {
  const entries = new Map<string, { places: string; count: number }>();
  const topics = new Set<string>();
  let position = 0;
  const add = (words: readonly string[], weight: string): void => {
    for (const word of words) {
      const terms = analyser.termsOf(word);
      if (terms.length > 0) position++;
      for (const term of terms) {
        const entry = entries.get(term);
        if (entry) entry.places += `,${position}${weight}`;
        else entries.set(term, { places: `${position}${weight}`, count: 1 });
        const isTopic = weight === HEADING || (weight === TEXT && entry && ++entry.count === TOPIC_COUNT);
        if (isTopic && !analyser.isStopWord(word)) topics.add(term);
      }
    }
  };
  add(text, TEXT);
  add(runOn, RUN_ON);
  position++;
  add(headings, HEADING);

  let vector = '';
  for (const [term, { places }] of entries) vector += `${term}:${places} `;
  return vector + [...topics].map(topicOf).join(' ');
}

/** Each of a chapter's chunks as a tsvector. Terms are letters and digits, so none needs quoting. */
export function termVectors(
  chunks: readonly Pick<Chunk, 'text' | 'headings'>[],
  title: string,
  language: string,
): string[] {
  const analyser = analyserFor(language);
  const words = chunks.map((chunk) => wordsOf(chunk.text));
  return chunks.map((chunk, i) => {
    const headings = wordsOf([...new Set([title, ...chunk.headings])].join(' '));
    return vectorOf(words[i] ?? [], words[i + 1]?.slice(0, RUN_ON_WORDS) ?? [], headings, analyser);
  });
}
