import { bestOf } from '../../document/collections.ts';
import { fold } from '../../document/fold.ts';
import type { DocumentKind } from '../../document/language/fields/field-vocabulary.ts';
import { phrasesInAll } from '../../document/language/fields/vocabularies.ts';
import type { Concept } from '../labels/known-labels.ts';
import type { Hit } from '../labels/phrasebook.ts';
import type { Cell, Sheet } from '../sheet.ts';
import { findDates } from '../values/dates.ts';
import { type Candidate, straysBefore, unlabelled, valuesOfConcepts } from './labelled-values.ts';
import { type Reader, readDate } from './readers.ts';

/** These name one another freely: a credit note is often printed from an invoice's form. */
const BILLS: readonly DocumentKind[] = ['invoice', 'creditNote', 'receipt'];
const KIN = 0.75;
const OTHER_KIND = 0.4;
const TITLE = 0.9;
/** What stands beside or under a title may be an address or a telephone number. */
const NEAR_TITLE = 0.55;
const DATE_AFTER_NUMBER = 0.95;
const DATE_LINE = 0.6;
const LONE_DATE = 0.5;
const PRINT_DATE = 0.3;
/** A document names itself at its start. Scores fall by this much over its first `HEAD_ROWS` rows. */
const LATENESS = 0.2;
const HEAD_ROWS = 60;
const LARGE = 1.15;
const PROMINENT = 1.2;
const BARE_NUMBER = 0.6;
/** A date within a few rows of the document's number belongs to the same block of facts. */
const NEAR_NUMBER = 1.2;
const NEAR_ROWS = 4;

const DATED = phrasesInAll(({ dated }) => dated)
  .map(fold)
  .join('|');
const AFTER_NUMBER = new RegExp(String.raw`^[\s,/|–-]*(?:${DATED})?[\s:]*$`);
const TOWN = new RegExp(
  String.raw`^(?:(?:fait )?a )?\p{L}[\p{L} .-]{1,30}(?:, (?:(?:${DATED}) )?| (?:le|den) )$|^(?:le|du|vom) $`,
  'u',
);

const kindOf = (concept: Concept): DocumentKind | undefined => concept.split(':')[1] as DocumentKind | undefined;

const isTitle = ({ meanings }: Hit<Concept>): boolean =>
  [...meanings.keys()].some((concept) => concept.startsWith('title'));

const earlyFirst = (candidate: Candidate): Candidate => ({
  ...candidate,
  score: candidate.score * (1 - LATENESS * Math.min(1, candidate.cell.row / HEAD_ROWS)),
});

/** What the document calls itself: the kind that its first page names most prominently. */
export function ownKindOf({ cells, bodySize }: Sheet): DocumentKind | null {
  const mentions = cells
    .filter(({ page }) => page === cells[0]?.page)
    .flatMap((cell) =>
      cell.labels.flatMap((hit) =>
        [...hit.meanings.keys()].flatMap((concept) => {
          const kind = kindOf(concept);
          const wordsAfter = cell.terms.slice(hit.to).filter(({ key }) => /^\p{L}{3}/u.test(key)).length;
          const strays = straysBefore({ cell, hit }) + Math.max(0, wordsAfter - 2) / 2;
          const isHeading = isTitle(hit) && !/^\s*(?::|to\b)/i.test(cell.text.slice(hit.end));
          const prominence = Math.min(2, cell.size / bodySize) + (cell.bold ? 0.1 : 0) + (isHeading ? 0.3 : 0);
          return kind ? [{ kind, worth: prominence * 0.7 ** strays - cell.row / HEAD_ROWS / 2 }] : [];
        }),
      ),
    );
  return bestOf(mentions, ({ worth }) => worth)?.kind ?? null;
}

/** How well a label that names one kind of document, or none, fits a column that asks for one, or for the document's own. */
function fitOf(named: DocumentKind | undefined, asked: DocumentKind | undefined, own: DocumentKind | null): number {
  const wanted = asked ?? own ?? 'invoice';
  const areKin = (a: DocumentKind, b: DocumentKind): boolean => BILLS.includes(a) && BILLS.includes(b);
  if (!named) return wanted === (own ?? wanted) || (own && areKin(wanted, own)) ? 1 : 0;
  if (named === wanted) return asked && own && asked !== own && areKin(asked, own) ? KIN : 1;
  if (areKin(named, wanted)) return named === own ? 1 : KIN;
  return asked ? 0 : OTHER_KIND;
}

/** The number of the document, or of the one of a kind that it refers to. */
export function numberCandidates(sheet: Sheet, asked: Concept, own: DocumentKind | null, read: Reader): Candidate[] {
  const weigh = (role: string) => (concept: Concept, weight: number, cell: Cell) => {
    if (concept.split(':')[0] !== role) return 0;
    const isLarge = cell.size >= LARGE * sheet.bodySize;
    // A bare "number" is as often a customer's or a supplier's, unless it is in the title.
    const plain =
      weight === 1 ? 1 : cell.size >= LARGE ** 2 * sheet.bodySize || cell.labels.some(isTitle) ? TITLE : BARE_NUMBER;
    return fitOf(kindOf(concept), kindOf(asked), own) * plain * (isLarge ? PROMINENT : 1);
  };
  const isWhole = ({ place, end, cell }: Candidate): boolean =>
    place === 'inline' || !/\p{L}{3}/u.test(cell.text.slice(end));
  const isNoDate = ({ text }: Candidate): boolean =>
    !findDates(text, sheet.conventions).some(
      ({ start, values }) => start === 0 && values.length > 0 && /\D/.test(text),
    );
  const labelled = valuesOfConcepts(sheet, weigh('number'), read).map((found) =>
    isNoDate(found) && isWhole(found) ? found : { ...found, score: found.score * KIN },
  );
  const titled = valuesOfConcepts(sheet, weigh('title'), read)
    .filter((found) => isNoDate(found) && isWhole(found))
    .map((found) => ({
      ...found,
      score: found.score * (found.labelCell?.text.endsWith(':') ? 1 : found.place === 'inline' ? TITLE : NEAR_TITLE),
    }));
  const referenced = kindOf(asked)
    ? []
    : valuesOfConcepts(sheet, (concept) => (concept === 'reference' ? OTHER_KIND : 0), read);
  return [...labelled, ...titled, ...referenced].map(earlyFirst);
}

/** "Invoice 12 of 3 May 2024", where the date may have wrapped to the next line. */
function dateAfter(sheet: Sheet, number: Candidate): Candidate[] {
  const { cell, end } = number;
  const wrapped = sheet.rows[cell.row + 1]?.cells.find(
    ({ box, size }) => Math.abs(box.left - cell.box.left) < 2 && size === cell.size,
  );
  const [holder, from] = end === cell.text.length && wrapped ? [wrapped, 0] : [cell, end];
  const date = readDate(holder.text.slice(from), sheet.conventions);
  if (!date || !AFTER_NUMBER.test(fold(holder.text.slice(from, from + date.start)))) return [];
  return [unlabelled(holder, { start: from + date.start, end: from + date.end }, number.score * DATE_AFTER_NUMBER)];
}

/** Dates of the first page that stand alone or after a town, and that no other label claims. */
function dateLines(sheet: Sheet): Candidate[] {
  const claimed = new Set(
    valuesOfConcepts(sheet, (concept) => Number(/date/i.test(concept)), readDate).flatMap(({ cell, score }) =>
      score > 0.5 ? [cell] : [],
    ),
  );
  return sheet.cells.flatMap((cell) => {
    const date = cell.page === sheet.cells[0]?.page && !claimed.has(cell) && readDate(cell.text, sheet.conventions);
    if (!date || /\p{L}{3}/u.test(cell.text.slice(date.end)) || /^\d+$/.test(cell.text)) return [];
    if (date.start === 0) return [earlyFirst(unlabelled(cell, date, LONE_DATE + 0.05))];
    return TOWN.test(fold(cell.text.slice(0, date.start))) ? [earlyFirst(unlabelled(cell, date, DATE_LINE))] : [];
  });
}

/** The date of the document, or of the one of a kind that it refers to. */
export function dateCandidates(
  sheet: Sheet,
  asked: Concept,
  own: DocumentKind | null,
  numbers: readonly Candidate[],
  read: Reader,
): Candidate[] {
  const isOwn = fitOf(undefined, kindOf(asked), own) > 0;
  const weigh = (concept: Concept, weight: number): number => {
    if (concept === 'printDate') return isOwn ? PRINT_DATE : 0;
    const [role] = concept.split(':');
    if (role !== 'date' && role !== 'title') return 0;
    return fitOf(kindOf(concept), kindOf(asked), own) * (role === 'title' ? DATE_LINE : weight);
  };
  const number = bestOf(numbers, ({ score }) => score);
  const nearFirst = (date: Candidate): Candidate =>
    number && Math.abs(date.cell.row - number.cell.row) <= NEAR_ROWS
      ? { ...date, score: date.score * NEAR_NUMBER }
      : date;
  return [
    ...[...valuesOfConcepts(sheet, weigh, read).map(earlyFirst), ...(isOwn ? dateLines(sheet) : [])].map(nearFirst),
    ...numbers.flatMap((each) => dateAfter(sheet, each)),
  ];
}
