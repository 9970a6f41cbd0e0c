import { shareOf } from '../../../document/collections.ts';
import { squash } from '../../../document/fold.ts';
import { opensPage, type Series, type Start, textOf } from '../series/start.ts';
import { type Evidence, markedShare, type Setting, USUAL_LENGTH } from './evidence.ts';

const WEIGHTS = {
  opensPage: 2,
  design: 0.7,
  designAlone: 1.3,
  afterBreak: 1.2,
  rubric: -5,
  partTitle: -1,
  partTitleOfLongStretch: -2.5,
};

/** Headings that were picked from their style for opening a page keep this much of the credit for doing so. */
const PICKED_CREDIT = 0.3;

function repeatedShare(starts: readonly Start[]): number {
  const titles = new Set(starts.map((start) => squash(textOf(start)) || String(start.page)));
  return 1 - titles.size / starts.length;
}

/** What the starts' place on their pages says. */
export function lookEvidence(series: Series, { startsOn, book }: Setting): Evidence[] {
  const { starts, picked = 1, design = '' } = series;
  const marked = markedShare(starts);
  const isUnmarked = marked < 0.5;
  const credit = Math.min(1, PICKED_CREDIT + picked);
  const afterBreak = credit * shareOf(starts, (start) => opensPage(start) && book.afterBreaks.has(start.page));
  const byChance = book.afterBreaks.size / book.pages.length;
  const byDesign = WEIGHTS.design + WEIGHTS.designAlone * shareOf(starts, ({ because }) => because);
  const isPartTitle = ({ heading, page }: Start): boolean =>
    heading?.fillsPage === true && (book.pages[page]?.lines.length === 0 || startsOn(page + 1).some(opensPage));
  const areLong = isUnmarked && book.pages.length / starts.length > USUAL_LENGTH.most;
  return [
    { weight: WEIGHTS.opensPage * shareOf(starts, opensPage) * credit, says: 'they open a page' },
    { weight: design && isUnmarked ? byDesign : 0, says: design },
    { weight: WEIGHTS.afterBreak * Math.max(0, afterBreak - byChance), says: 'the page before each ends early' },
    {
      weight: WEIGHTS.rubric * (1 - marked) * repeatedShare(starts),
      says: 'the same words come back, as a rubric does',
    },
    {
      weight: (areLong ? WEIGHTS.partTitleOfLongStretch : WEIGHTS.partTitle) * shareOf(starts, isPartTitle),
      says: 'each stands alone before another heading, as a part title does',
    },
  ];
}
