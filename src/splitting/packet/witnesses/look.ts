import { hasTotal, type Leaf } from '../leaf.ts';
import { marginOf, sharesFurniture, sharesLongNumber, templateShare, vocabularyShare } from '../likeness.ts';
import { hasOtherTitle, type Witness, when } from './witness.ts';

/** The share by which sheets of one paper may differ, as scans do. */
const PAPER_TOLERANCE = 0.025;
/** Below `alike` two pages are set the same, and above `other` they are not: by the logarithm of their sizes' ratio. */
const SIZE = { alike: 0.08, other: 0.17 };
/** Likewise by their margins, in points. */
const MARGIN = { alike: 2.5, other: 8 };
/** Shares of a page's longer words. It takes so many letters for a small share to tell. */
const VOCABULARY = { little: 0.04, much: 0.3, letters: 300 };
const MIN_TEMPLATE_SHARE = 0.5;

/** How like the leaf before it is, in paper, type, layout and vocabulary. */
export const look: Witness = (leaf, { first, last, kind }) => {
  const sidesOf = ({ page }: Leaf): number[] => [page.width, page.height].sort((a, b) => a - b);
  const [own, before] = [sidesOf(leaf), sidesOf(last)];
  const isOtherPaper = own.some((side, i) => Math.abs(side / (before[i] ?? side) - 1) > PAPER_TOLERANCE);
  const sizeRatio = Math.abs(Math.log(leaf.bodySize / last.bodySize));
  const shift = Math.abs(marginOf(leaf) - marginOf(last));
  const isTemplate = templateShare(leaf, first) > MIN_TEMPLATE_SHARE;
  const hasFurniture = sharesFurniture(leaf, last);
  const languages = [leaf.language, last.language];
  const vocabulary = vocabularyShare(leaf, last);
  const isWordy = Math.min(leaf.words.length, last.words.length) > VOCABULARY.letters;
  return [
    ...when(isOtherPaper, 4, 'its paper is of another size'),
    ...when(!languages.includes('und') && languages[0] !== languages[1], 2, 'its language is another'),
    ...when(isTemplate, hasTotal(last.strips) ? 2.5 : 1, 'it is laid out like the first page before it'),
    ...when(hasFurniture && !isTemplate, -2.5, 'it has the head or foot of the page before'),
    ...when(!hasFurniture && sizeRatio > SIZE.other, 1, 'its type is of another size'),
    ...when(!hasFurniture && shift > MARGIN.other, 1.2, 'its margin is another'),
    // Two documents in a word processor's default style are set alike too, so a clear title outweighs this.
    ...when(
      !isTemplate && shift < MARGIN.alike,
      sizeRatio < SIZE.alike && !hasOtherTitle(leaf, kind) && !leaf.title?.kind.isCommercial ? -3 : -1.2,
      'it is set like the page before',
    ),
    ...when(isWordy && vocabulary < VOCABULARY.little, 1, 'its wording has little in common with the page before'),
    ...when(!isTemplate && vocabulary > VOCABULARY.much, -1, 'it has much of the wording of the page before'),
    ...when(!isTemplate && sharesLongNumber(leaf, last), -1.5, 'it quotes a number from the page before'),
  ];
};
