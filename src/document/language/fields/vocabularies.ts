import { arabic } from './arabic.ts';
import { english } from './english.ts';
import type { FieldVocabulary } from './field-vocabulary.ts';
import { french } from './french.ts';
import { german } from './german.ts';

/** All are in force at once: a document often mixes two languages, and its columns are named in a third. */
export const VOCABULARIES: readonly FieldVocabulary[] = [english, french, german, arabic];

const INNERMOST_CHOICE = /\{([^{}]*)\}/;

function expand(phrase: string): string[] {
  let phrases = new Set([phrase]);
  while ([...phrases].some((each) => each.includes('{'))) {
    const next = [...phrases].flatMap(
      (each) =>
        INNERMOST_CHOICE.exec(each)?.[1]
          ?.split('|')
          .map((choice) => each.replace(INNERMOST_CHOICE, choice)) ?? [each],
    );
    phrases = new Set(next);
  }
  return [...phrases];
}

/** Every phrase that one entry of a vocabulary stands for. */
export const phrasesOf = (entry: string): string[] => entry.split(', ').flatMap(expand);

/** One entry's phrases in all languages. */
export const phrasesInAll = (entryOf: (vocabulary: FieldVocabulary) => string): string[] =>
  VOCABULARIES.flatMap((vocabulary) => phrasesOf(entryOf(vocabulary)));
