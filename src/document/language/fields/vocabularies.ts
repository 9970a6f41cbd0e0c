import { arabic } from './arabic.ts';
import { english } from './english.ts';
import type { FieldVocabulary } from './field-vocabulary.ts';
import { french } from './french.ts';
import { german } from './german.ts';

/** All are in force at once: a document often mixes two languages, and its columns are named in a third. */
export const VOCABULARIES: readonly FieldVocabulary[] = [english, french, german, arabic];

function expand(phrase: string): string[] {
  // For each open brace: the phrases before it, and those of its choices so far.
  const open: { before: string[]; choices: string[] }[] = [];
  let phrases = [''];
  for (const token of phrase.split(/([{|}])/)) {
    if (token === '{') open.push({ before: phrases, choices: [] });
    else if (token === '|' || token === '}') open.at(-1)?.choices.push(...phrases);
    phrases = /[{|]/.test(token) ? [''] : phrases.map((start) => start + token);
    if (token !== '}') continue;
    const { before = [], choices = [] } = open.pop() ?? {};
    phrases = before.flatMap((start) => choices.map((choice) => start + choice));
  }
  return phrases;
}

/** Every phrase that one entry of a vocabulary stands for. */
export const phrasesOf = (entry: string): string[] => entry.split(', ').flatMap(expand);

/** One entry's phrases in all languages. */
export const phrasesInAll = (entryOf: (vocabulary: FieldVocabulary) => string): string[] =>
  VOCABULARIES.flatMap((vocabulary) => phrasesOf(entryOf(vocabulary)));
