import { bestOf, groupBy } from '../../../document/collections.ts';
import { squash } from '../../../document/fold.ts';
import { opensPage, type Series, type Start } from './start.ts';

/** A rubric such as "Objectives" is known by its first letters, and is among the first headings of its page. */
const RUBRIC_LETTERS = 7;
const FIRST_HEADINGS = 4;
const MIN_PAGES = 4;
/** In multiples of the rubric's size. */
const MIN_TITLE_SIZE = 0.9;

/** In a school book each lesson opens the same way: a series of the titles that stand over one recurring rubric. */
export function rubricSeries(starts: readonly Start[]): Series[] {
  const pairs = [...groupBy(starts, ({ page }) => page).values()].flatMap((onPage) =>
    onPage.slice(1, FIRST_HEADINGS).flatMap((rubric, i) => {
      const title = bestOf(onPage.slice(0, i + 1).filter(opensPage), ({ heading }) => heading?.size ?? 0);
      const key = squash(rubric.heading?.title ?? '').slice(0, RUBRIC_LETTERS);
      const isOver = title && (title.heading?.size ?? 0) > MIN_TITLE_SIZE * (rubric.heading?.size ?? 0);
      return isOver && key.length === RUBRIC_LETTERS ? [{ key, title }] : [];
    }),
  );
  return [...groupBy(pairs, ({ key }) => key).values()]
    .map((same) => [...new Set(same.map(({ title }) => title))])
    .filter((titles) => titles.length >= MIN_PAGES)
    .map((titles) => ({
      origin: 'titles over one recurring rubric',
      starts: titles,
      design: 'the same rubric follows each',
    }));
}
