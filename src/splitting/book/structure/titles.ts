import { groupBy } from '../../../document/collections.ts';
import { squash } from '../../../document/fold.ts';
import { trimTitle } from '../../../document/language/marker.ts';
import { titleSimilarity } from '../listings/title-index.ts';
import { listedIn, type Start, textOf } from '../series/start.ts';

const SAME_WORDS = 0.75;
const OTHER_WORDS = 0.35;

/** In letters: how much longer or shorter than its entry a heading may be. */
const SLACK = { longer: 25, shorter: 5 };

/** A heading may have run on into the line below it, or have lost a line to another style. Both are squashed. */
function isMiscut(heading: string, listed: string): boolean {
  if (heading.startsWith(listed)) return heading.length > listed.length + SLACK.longer;
  const at = listed.indexOf(heading);
  return at >= 0 && listed.length > heading.length + SLACK.shorter && !/\d/.test(listed.slice(0, at));
}

/** A title that is set like its formula has been read as one phrase with it. */
function afterFormula(title: string, isFormula: (title: string) => boolean): string {
  const colon = title.indexOf(':');
  return colon > 0 && isFormula(title.slice(0, colon)) ? trimTitle(title.slice(colon)) : title;
}

/** Bookmarks are typed, a heading is as printed but may be misread or run on, and contents often abridge. */
function titleOf(start: Start, isFormula: (title: string) => boolean): string {
  const { heading } = start;
  const printed =
    heading && !heading.garbled && !isFormula(heading.title) ? afterFormula(heading.title, isFormula) : '';
  const [bookmark = '', contents = '', head = ''] = (['bookmarks', 'contents', 'running heads'] as const).map(
    (source) => listedIn(start, source)?.entry.title,
  );
  if (
    bookmark &&
    (!printed || !listedIn(start, 'bookmarks')?.named || titleSimilarity(printed, bookmark) >= OTHER_WORDS)
  )
    return bookmark;
  if (printed && contents && !listedIn(start, 'contents')?.entry.garbled) {
    const isSure = heading?.label && !heading.titleApart;
    const least = heading?.label ? OTHER_WORDS : SAME_WORDS;
    return isMiscut(squash(printed), squash(contents)) || (!isSure && titleSimilarity(printed, contents) < least)
      ? contents
      : printed;
  }
  const completes =
    heading && !heading.titleApart && isFormula(heading.title) && heading.title !== '' ? trimTitle(heading.sequel) : '';
  return printed || bookmark || contents || head || completes || labelText(start);
}

/** "Lesson 3" without the words that were taken for its title. */
export function labelText(start: Start): string {
  const [text, title = ''] = [textOf(start), start.heading?.title];
  return (title !== '' && trimTitle(text.slice(0, Math.max(0, text.lastIndexOf(title))))) || text;
}

/** A title for each start. Words that most of them share, such as "I learn to", are a formula and name none. */
export function titlesOf(starts: readonly Start[]): string[] {
  const counts = groupBy(starts, ({ heading }) => squash(heading?.title ?? ''));
  const isFormula = (title: string): boolean =>
    (counts.get(squash(title))?.length ?? 0) > Math.max(2, starts.length / 2);
  return starts.map((start) =>
    titleOf(start, isFormula)
      .replace(/\s+/g, ' ')
      .replace(/(?<![\s*:])[\s*:]+$/, ''),
  );
}
