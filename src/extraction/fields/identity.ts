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
/** What a score keeps where the label names another of those, and where it names a kind that is no kin. */
const KIN = 0.75;
const OTHER_KIND = 0.4;

/** What a number's score keeps in a title, and after a bare "number". */
const TITLE = 0.9;
const BARE_NUMBER = 0.6;
/** What stands beside or under a title may be an address or a telephone number. */
const NEAR_TITLE = 0.55;
/** Type of this many times the body size is large, and a number set in it gains by the second factor. */
const LARGE = 1.15;
const PROMINENT = 1.2;

/** The scores of dates that no label calls the document's: after its number, after a town, alone, and of printing. */
const DATE_AFTER_NUMBER = 0.95;
const DATE_LINE = 0.6;
const LONE_DATE = 0.55;
const PRINT_DATE = 0.3;
/** A date that scores more than this under another label is that label's. */
const CLAIMED = 0.5;
/** A date within a few rows of the document's number belongs to the same block of facts. */
const NEAR_NUMBER = 1.2;
const NEAR_ROWS = 4;

/** A document names itself at its start. Scores fall by this much over its first `HEAD_ROWS` rows. */
const LATENESS = 0.2;
const HEAD_ROWS = 60;
/** A mention of a kind counts its size in body sizes, up to the first. It gains the next two, and keeps the last for each stray word. */
const MENTION = { largest: 2, bold: 0.1, heading: 0.3, stray: 0.7 };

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

function prominenceOf(cell: Cell, hit: Hit<Concept>, bodySize: number): number {
  const wordsAfter = cell.terms.slice(hit.to).filter(({ key }) => /^\p{L}{3}/u.test(key)).length;
  const strays = straysBefore({ cell, hit }) + Math.max(0, wordsAfter - 2) / 2;
  // "Invoice to" and "Invoice:" label a field.
  const isHeading = isTitle(hit) && !/^\s*(?::|to\b)/i.test(cell.text.slice(hit.end));
  const size = Math.min(MENTION.largest, cell.size / bodySize);
  const look = size + (cell.bold ? MENTION.bold : 0) + (isHeading ? MENTION.heading : 0);
  return look * MENTION.stray ** strays - cell.row / HEAD_ROWS / 2;
}

/** What the document calls itself: the kind that its first page names most prominently. */
export function ownKindOf({ cells, bodySize }: Sheet): DocumentKind | null {
  const labels = cells
    .filter(({ page }) => page === cells[0]?.page)
    .flatMap((cell) => cell.labels.map((hit) => ({ cell, hit })));
  const mentions = labels.flatMap(({ cell, hit }) =>
    [...hit.meanings.keys()]
      .flatMap((concept) => kindOf(concept) ?? [])
      .map((kind) => ({ kind, worth: prominenceOf(cell, hit, bodySize) })),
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
      score > CLAIMED ? [cell] : [],
    ),
  );
  return sheet.cells.flatMap((cell) => {
    const date = cell.page === sheet.cells[0]?.page && !claimed.has(cell) && readDate(cell.text, sheet.conventions);
    if (!date || /\p{L}{3}/u.test(cell.text.slice(date.end)) || /^\d+$/.test(cell.text)) return [];
    if (date.start === 0) return [earlyFirst(unlabelled(cell, date, LONE_DATE))];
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
