import { bestOf } from '../../document/collections.ts';
import { squash } from '../../document/fold.ts';
import type { DocumentKind } from '../../document/language/fields/field-vocabulary.ts';
import type { Column } from '../column.ts';
import { columnValue } from '../column-value.ts';
import type { ExtractedValue } from '../extracted-row.ts';
import { conceptOf, ownLabelsOf } from '../labels/column-meaning.ts';
import { type Concept, sortOf } from '../labels/known-labels.ts';
import type { Sheet } from '../sheet.ts';
import { currenciesNamed } from '../values/currencies.ts';
import { normalise } from '../values/normalise.ts';
import type { Conventions } from '../values/reading.ts';
import { currencyCandidates } from './currency.ts';
import { dateCandidates, numberCandidates } from './identity.ts';
import { type Candidate, unlabelled, valuesOfConcepts, valuesOfLabel } from './labelled-values.ts';
import { READERS, type Reader, readerOf } from './readers.ts';
import type { Totals } from './totals.ts';

/** What is worked out once for all the columns of a document. */
export interface Findings {
  readonly sheet: Sheet;
  readonly kind: DocumentKind | null;
  readonly totals: Totals;
}

/** Under the first score a candidate is dropped; under the second it is flagged. */
const PLAUSIBLE = 0.24;
const TRUSTED = 0.45;
/** A different value that scores this share of the best is a rival. */
const RIVAL = 0.92;
const PATTERN_ALONE = 0.5;
const LETTERHEAD = 0.4;
const LEGAL_FORM =
  /^[^|•·]{2,60}?\s(?:GmbH(?: & Co\.? KG)?|AG|KG|Inc\.?|Ltd\.?|LLC|Limited|Corp\.?|plc|SARL|SAS|SA|EURL|BV)(?!\p{L})/u;

const best = <T extends Candidate>(candidates: readonly T[]): T | undefined => bestOf(candidates, ({ score }) => score);

function knownCandidates({ sheet, kind, totals }: Findings, concept: Concept, read: Reader): readonly Candidate[] {
  if (concept.startsWith('number')) return numberCandidates(sheet, concept, kind, read);
  if (concept.startsWith('date')) {
    const numbers = numberCandidates(sheet, concept.replace('date', 'number') as Concept, kind, READERS.identifier);
    return dateCandidates(sheet, concept, kind, numbers, read);
  }
  if (concept === 'currency') return currencyCandidates(sheet, best(totals.total));
  if (concept in totals) return totals[concept as keyof Totals];
  const labelled = valuesOfConcepts(sheet, (found, weight) => (found === concept ? weight : 0), read);
  if (concept !== 'seller' || kind === 'order') return labelled;
  // A seller's own document names it in the letterhead, with no label.
  const letterhead = sheet.cells.find(({ text }) => LEGAL_FORM.test(text));
  const end = LEGAL_FORM.exec(letterhead?.text ?? '')?.[0].length;
  return letterhead && end ? [...labelled, unlabelled(letterhead, { start: 0, end }, LETTERHEAD)] : labelled;
}

function candidatesOf(findings: Findings, column: Column): Candidate[] {
  const { sheet } = findings;
  const concept = conceptOf(column);
  const read = readerOf(column, concept && sortOf(concept));
  const own = ownLabelsOf(column, concept !== null);
  const labelled = sheet.cells.flatMap((cell) =>
    own
      .find(cell.terms)
      .flatMap((hit) => valuesOfLabel(sheet, { cell, hit, weight: hit.meanings.get('own') ?? 0 }, read)),
  );
  const known = concept ? knownCandidates(findings, concept, read) : [];
  if (!column.pattern) return [...labelled, ...known];
  const alone = sheet.cells.flatMap((cell) => {
    const match = read(cell.text, sheet.conventions);
    return match ? [unlabelled(cell, match, PATTERN_ALONE)] : [];
  });
  const matches = new Set(alone.map(({ cell }) => cell));
  return [...labelled, ...known.filter(({ cell }) => matches.has(cell)), ...alone];
}

/** A `$` in a document that names no dollar and no country that has one. */
const isBareDollar = ({ text }: Candidate, { currencies }: Conventions): boolean =>
  text === '$' && !currencies.flat().some((code) => currenciesNamed('$').includes(code));

/** The value that a document gives for a column. */
export function readField(findings: Findings, column: Column): ExtractedValue {
  const { conventions } = findings.sheet;
  const candidates = candidatesOf(findings, column).filter(({ score }) => score >= PLAUSIBLE);
  const chosen = best(candidates);
  if (!chosen) return columnValue(column, null, conventions);

  const meaningOf = ({ text }: Candidate): string => {
    const { value } = normalise(text, column.type, conventions);
    return column.type === 'MONEY' && value !== null ? String(Number(value)) : squash(String(value ?? text));
  };
  const meaning = meaningOf(chosen);
  // What stands under a label is no rival to what stands beside it.
  const isRival = (other: Candidate): boolean =>
    other.score >= RIVAL * chosen.score &&
    (!other.labelCell || other.labelCell !== chosen.labelCell) &&
    meaningOf(other) !== meaning;
  const rival = best(candidates.filter(isRival));
  const doubts = [
    ...(rival ? [`Page ${rival.page} also gives "${rival.text}".`] : []),
    ...(chosen.score < TRUSTED ? [`No label says clearly that "${chosen.text}" is this value.`] : []),
  ];
  const value = columnValue(column, chosen, conventions, doubts);
  if (column.type !== 'CURRENCY' || value.value !== null || !isBareDollar(chosen, conventions)) return value;
  return {
    ...value,
    value: 'USD',
    flags: ['"$" is read as USD, but nothing in the document says which dollar it is.', ...doubts],
  };
}
