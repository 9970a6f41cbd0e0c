import {
  DOCUMENT_KINDS,
  type DocumentKind,
  FIELD_SORTS,
  type Field,
  HEADING_SORTS,
  type Heading,
} from '../../document/language/fields/field-vocabulary.ts';
import { phrasesInAll, phrasesOf, VOCABULARIES } from '../../document/language/fields/vocabularies.ts';
import { Phrasebook } from './phrasebook.ts';

/** A field, or the title, number or date of one kind of document. */
export type Concept = Field | `${'title' | 'number' | 'date'}:${DocumentKind}`;

export const FIELD_LABELS = new Phrasebook<Concept>();
for (const field of Object.keys(FIELD_SORTS) as Field[]) {
  FIELD_LABELS.add(
    phrasesInAll(({ fields }) => fields[field]),
    field,
  );
}
for (const kind of DOCUMENT_KINDS) {
  for (const { kinds, dateWord } of VOCABULARIES) {
    const titles = phrasesOf(kinds[kind]);
    // German joins with an s: Rechnungsdatum.
    const joinedTo = (word: string): string[] =>
      titles.flatMap((title) => [`${title} ${word}`, `${title}s ${word}`, `${word} ${title}`]);
    FIELD_LABELS.add(titles, `title:${kind}`)
      .add([...joinedTo('#'), ...joinedTo('ref'), ...joinedTo('reference')], `number:${kind}`)
      .add(joinedTo(dateWord), `date:${kind}`);
  }
}

export const HEADINGS = new Phrasebook<Heading>();
for (const heading of Object.keys(HEADING_SORTS) as Heading[]) {
  HEADINGS.add(
    phrasesInAll(({ headings }) => headings[heading]),
    heading,
  );
}

export type Sort = (typeof FIELD_SORTS)[Field];

/** A title is followed by its document's number. */
export const sortOf = (concept: Concept): Sort =>
  FIELD_SORTS[concept.replace(/:.*/, '').replace('title', 'number') as Field];
