import { distance } from 'fastest-levenshtein';
import { squash } from '../../../document/fold.ts';
import { hasTotal, type Leaf } from '../leaf.ts';
import { identifierOf } from '../titles.ts';
import { hasOtherTitle, type Witness, when } from './witness.ts';

/** What the pages' own counts say. */
export const counters: Witness = ({ counter }, { last: { counter: before }, length }) => {
  if (!counter) {
    if (!before) return [];
    if (before.total === null) return when(true, before.bare ? 0.5 : 1.5, 'the page numbers stop');
    return before.number === before.total
      ? when(true, 5, `the page before is the last of ${before.total}`)
      : when(true, -2.5, `the page before is only ${before.number} of ${before.total}`);
  }
  const says = `it is numbered ${counter.number}${counter.total ? ` of ${counter.total}` : ''}`;
  if (counter.number === 1) return when(true, counter.bare && !counter.total ? 3 : 10, says);
  const follows = before ? before.number + 1 === counter.number : length + 1 === counter.number;
  // Numbers without a total may run through the whole packet, as those of a fax do.
  if (follows && (!before || before.total === counter.total))
    return when(true, counter.total ? -8 : counter.bare ? -4 : -5.5, says);
  return before && before.number === before.total
    ? when(true, 3, `${says}, after a last page`)
    : when(!counter.bare, -2, says);
};

/** Null where OCR may have made the difference. */
export function isSameIdentifier(a: string, b: string, leaves: readonly Leaf[]): boolean | null {
  const [first = '', second = ''] = [a, b].map(squash);
  if (first === second) return true;
  const wasScanned = leaves.some(({ page }) => page.origin === 'ocr');
  return wasScanned && distance(first, second) <= 1 ? null : false;
}

/** A shorter number turns up by chance. */
const MIN_TELLING_LENGTH = 6;

/** Whether the identifier stands anywhere on the leaf. */
const shows = ({ words }: Leaf, identifier: string): boolean =>
  squash(identifier).length >= MIN_TELLING_LENGTH && words.replaceAll(' ', '').includes(squash(identifier));

/** What the documents' numbers say. */
export const identifiers: Witness = (leaf, { kind, identifier, first, last }) => {
  // The number in a form's title is that of the form, and every copy has it.
  if (!(kind?.isCommercial || kind?.isConfigured) || hasOtherTitle(leaf, kind)) return [];
  const own = identifierOf(leaf.mentions, kind);
  if (!identifier) return when(own && shows(first, own), -4, `it repeats the number ${own}`);
  const same = own && isSameIdentifier(own, identifier, [leaf, first]);
  const isShown = shows(leaf, identifier);
  if (same === false && !isShown) return when(true, leaf.title ? 4.5 : 3, `its number is ${own}, not ${identifier}`);
  // After the total, the same number may be a second copy.
  return when(same || isShown, same ? (hasTotal(last.strips) ? -5 : -8) : -2.5, `it repeats the number ${identifier}`);
};
