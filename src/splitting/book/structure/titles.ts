import { groupBy } from '../../../document/collections.ts';
import { squash } from '../../../document/fold.ts';
import { trimTitle } from '../../../document/language/marker.ts';
import { titleSimilarity } from '../listings/title-index.ts';
import { listedIn, type Start, textOf } from '../series/start.ts';

const SAME_WORDS = 0.75;
const OTHER_WORDS = 0.35;

/** Bookmarks are typed, a heading is as printed but may be misread or run on, and contents often abridge. */
function titleOf(start: Start, isFormula: (title: string) => boolean): string {
  const { heading } = start;
  const printed = heading && !heading.garbled && !isFormula(heading.title) ? heading.title : '';
  const [bookmark = '', contents = '', head = ''] = (['bookmarks', 'contents', 'running heads'] as const).map(
    (source) => listedIn(start, source)?.entry.title,
  );
  if (bookmark && (!printed || titleSimilarity(printed, bookmark) >= OTHER_WORDS)) return bookmark;
  if (printed && contents) {
    const runsOn = squash(printed).startsWith(squash(contents)) && printed.length > contents.length + 25;
    const trusted = heading?.label || listedIn(start, 'contents')?.named ? OTHER_WORDS : SAME_WORDS;
    return titleSimilarity(printed, contents) < trusted || runsOn ? contents : printed;
  }
  const completes = heading && isFormula(heading.title) && heading.title !== '' ? trimTitle(heading.sequel) : '';
  return printed || bookmark || contents || head || completes || textOf(start);
}

/** A title for each start. Words that most of them share, such as "I learn to", are a formula and name none. */
export function titlesOf(starts: readonly Start[]): string[] {
  const counts = groupBy(starts, ({ heading }) => squash(heading?.title ?? ''));
  const isFormula = (title: string): boolean =>
    (counts.get(squash(title))?.length ?? 0) > Math.max(2, starts.length / 2);
  return starts.map((start) =>
    titleOf(start, isFormula)
      .replace(/\s+/g, ' ')
      .replace(/[\s*:]+$/, ''),
  );
}
