import { HEADING_SORTS, type Heading } from '../../document/language/fields/field-vocabulary.ts';
import type { Column, ColumnType } from '../column.ts';
import { type Concept, FIELD_LABELS, HEADINGS, type Sort, sortOf } from './known-labels.ts';
import { Phrasebook } from './phrasebook.ts';
import { keysOf, termsOf } from './terms.ts';

const SORTS: Readonly<Record<ColumnType, readonly Sort[]>> = {
  TEXT: ['identifier', 'text', 'date', 'amount', 'currency'],
  NUMBER: ['amount', 'identifier'],
  MONEY: ['amount'],
  CURRENCY: ['currency'],
  DATE: ['date'],
  BOOLEAN: [],
};

/** A column's own labels outrank every other phrase. */
const OWN_LABEL = 1.3;
/** The weight of a few words out of a column's name or description. */
const FRAGMENT = 0.6;
const MAX_FRAGMENT_WORDS = 3;

const wordsOfName = ({ name }: Column): string => name.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ');

/** The column under each name that it has had, the present one first. */
const namesakesOf = (column: Column): Column[] =>
  [column.name, ...(column.formerNames ?? [])].map((name) => ({ ...column, name }));

/** The column under its newest name that asks for something known, so that a rename alone empties no value. */
function asSought(column: Column): Column {
  if (!column.formerNames) return column;
  return namesakesOf(column).find((named) => ownConceptOf(named) ?? ownHeadingOf(named)) ?? column;
}

interface Sense<Meaning> {
  readonly meaning: Meaning;
  readonly isStrong: boolean;
  /** No unknown word changes it, as "policy" does in "policy number". */
  readonly isWhole: boolean;
}

function senseOf<Meaning>(
  text: string,
  book: Phrasebook<Meaning>,
  fits: (meaning: Meaning) => boolean,
): Sense<Meaning> | null {
  const terms = termsOf(text);
  const hits = book.find(terms).filter(({ isTail }) => !isTail);
  const senses = hits.flatMap(({ meanings }) => [...meanings].filter(([meaning]) => fits(meaning)));
  const [first] = senses;
  if (!first) return null;
  const isWhole = hits.reduce((count, { from, to }) => count + to - from, 0) === terms.length;
  // In "customer phone" and "item quantity" the last word is the thing; in "phone of the customer", the first.
  const isCompound = isWhole && terms.length === text.split(/[^\p{L}#]+/u).filter(Boolean).length;
  const [meaning, weight] = isCompound ? (senses.findLast(([, weight]) => weight === 1) ?? first) : first;
  return { meaning, isStrong: weight === 1, isWhole };
}

/** A name that says it all counts first; then a telling phrase of the description; then a vague name, like "date". */
function meaningOf<Meaning>(
  column: Column,
  book: Phrasebook<Meaning>,
  fits: (meaning: Meaning) => boolean,
): Meaning | null {
  const name = senseOf(wordsOfName(column), book, fits);
  const description = senseOf(column.description, book, fits);
  if (name?.isWhole && name.isStrong) return name.meaning;
  if (description?.isStrong && (description.isWhole || name?.isWhole || column.type !== 'TEXT'))
    return description.meaning;
  if (name?.isWhole) return name.meaning;
  if (description?.isWhole) return description.meaning;
  return name?.isStrong && column.type !== 'TEXT' ? name.meaning : null;
}

function ownConceptOf(column: Column): Concept | null {
  if (column.type === 'CURRENCY') return 'currency';
  const fits = (concept: Concept): boolean =>
    !concept.startsWith('title') && SORTS[column.type].includes(sortOf(concept));
  const concept = meaningOf(column, FIELD_LABELS, fits);
  // "Invoice or order number" is the number of whichever the document is.
  const kinds = FIELD_LABELS.find(termsOf(column.description)).flatMap(({ meanings }) =>
    [...meanings.keys()].flatMap((meaning) => meaning.split(':')[1] ?? []),
  );
  const isEither = new Set(kinds).size > 1 && !senseOf(wordsOfName(column), FIELD_LABELS, fits)?.meaning.includes(':');
  return isEither && concept ? (concept.split(':')[0] as Concept) : concept;
}

function ownHeadingOf(column: Column): Heading | null {
  if (/:|^currency$|Number$|^(?:seller|buyer)$/.test(ownConceptOf(column) ?? '')) return null;
  const fits = (heading: Heading): boolean =>
    SORTS[column.type].includes(HEADING_SORTS[heading]) && (column.type !== 'MONEY' || heading !== 'quantity');
  return meaningOf(column, HEADINGS, fits);
}

/** The known field that a column asks for, whatever the language of the document. */
export const conceptOf = (column: Column): Concept | null => ownConceptOf(asSought(column));

/** The known column of line items that a column asks for. "Invoice number" and "order date" are the document's. */
export const headingOf = (column: Column): Heading | null => ownHeadingOf(asSought(column));

/** The labels that a column gives, and, where it asks for nothing known, its own words. */
export function ownLabelsOf(column: Column, isKnown: boolean): Phrasebook<'own'> {
  const book = new Phrasebook<'own'>().add(column.labels, 'own', OWN_LABEL);
  return isKnown ? book : namesakesOf(column).reduce(withOwnWords, book);
}

function withOwnWords(book: Phrasebook<'own'>, column: Column): Phrasebook<'own'> {
  const name = keysOf(wordsOfName(column));
  const described = keysOf(column.description.split(/[,;:(.]/, 1)[0] ?? '');
  // "Birth date" is also "date of birth", and a plural is its singular.
  const forms = (words: readonly string[]): string[] =>
    [words, [...words.slice(-1), ...words.slice(0, -1)], [...words.slice(1), ...words.slice(0, 1)]]
      .map((order) => order.join(' '))
      .flatMap((phrase) => [phrase, `${phrase}s`, phrase.replace(/s$/, '')]);
  const fragments = [name, described].flatMap((words) =>
    words.flatMap((_, i) => Array.from({ length: MAX_FRAGMENT_WORDS }, (_, more) => words.slice(i, i + more + 1))),
  );
  const isTelling = (words: readonly string[]): boolean =>
    words.length > 1 || (name.includes(words[0] ?? '') && name.length === 2);
  const isUnknown = (phrase: string): boolean => {
    const terms = termsOf(phrase);
    return FIELD_LABELS.find(terms).reduce((count, { from, to }) => count + to - from, 0) < terms.length;
  };
  return book
    .add([...forms(name), ...forms(described)], 'own')
    .add(fragments.filter(isTelling).flatMap(forms).filter(isUnknown), 'own', FRAGMENT);
}
