import { bestOf, groupBy, median, runsOf } from '../../../document/collections.ts';
import { squash } from '../../../document/fold.ts';
import { type Heading, inPageOrder } from '../headings/heading.ts';
import { isMarked } from '../label.ts';
import type { Series, Start } from './start.ts';
import { byStyle } from './styled-series.ts';

type Found = Start & { readonly heading: Heading };

/** No more than this many false headings of one scheme come between two true ones. */
const LOOK_BACK = 60;

const numberAt = ({ heading }: Found): number | null => heading.label?.number ?? null;

/** How well one number follows another. */
function stepWorth(before: Found, next: Found): number {
  const [a, b] = [numberAt(before), numberAt(next)];
  const sameTitle = (): boolean => squash(before.heading.title) === squash(next.heading.title);
  if (a === null || b === null) return sameTitle() ? -4 : 0;
  if (b === a + 1) return 1;
  // Units of one lesson each have a first lesson after a first lesson.
  const isLesson = next.heading.label?.kind === 'lesson' || next.heading.label?.kind === 'chapter';
  if (b === a) return a === 1 && isLesson && !sameTitle() && before.page !== next.page ? -1.2 : -4;
  if (b === 1) return -0.3;
  return b > a && b <= a + 3 ? -0.2 : -1.2;
}

const MAX_TITLE_LENGTH = 80;

/** "Chapter 3 shows that rain comes late." is a mention in the text. */
const readsAsTitle = ({ text, title }: Heading): boolean =>
  text.length < MAX_TITLE_LENGTH && !/^\p{Ll}/u.test(title) && !/[,.]$/.test(title);

/** How much a heading looks like those of the style that carries most of the numbers. */
function worthAmong(found: readonly Found[]): (start: Found) => number {
  const look = ({ heading }: Found): number =>
    heading.standsOut ? Math.min(2, heading.size) + Number(heading.opensPage) : 0.3;
  const weightOf = (style: Found[]): number => new Set(style.map(numberAt)).size * median(style.map(look));
  const usual =
    bestOf(
      byStyle(found).map((style) => style.filter(({ heading }) => heading.standsOut)),
      weightOf,
    ) ?? [];
  const isSetOff = usual.length >= Math.min(3, found.length / 2);
  const size = median(usual.map(({ heading }) => heading.labelSize));
  const styleWorth = (heading: Heading): number => {
    if (!isSetOff) return readsAsTitle(heading) ? 0.5 : -1.5;
    if (!heading.standsOut) return readsAsTitle(heading) ? -0.9 : -2.5;
    return heading.labelSize > 0.76 * size ? 1.2 : -0.5;
  };
  return ({ heading, placements }) => {
    return styleWorth(heading) + (heading.opensPage ? 0.5 : 0) + (placements.length > 0 ? 1 : 0) + heading.size / 20;
  };
}

/** The headings that count best: mentions in the text and repeats fall out, and a gap or a restart does not. */
function bestCount(found: readonly Found[]): Found[] {
  const worthOf = worthAmong(found);
  const chains: { start: Found; total: number; before: number }[] = [];
  for (const start of found) {
    const from = Math.max(0, chains.length - LOOK_BACK);
    const options = chains
      .slice(from)
      .map((chain, i) => ({ total: chain.total + stepWorth(chain.start, start), before: from + i }));
    const best = bestOf([{ total: 0, before: -1 }, ...options], ({ total }) => total) ?? { total: 0, before: -1 };
    chains.push({ start, total: best.total + worthOf(start), before: best.before });
  }
  const kept: Found[] = [];
  for (let link = bestOf(chains, ({ total }) => total); link; link = chains[link.before]) kept.push(link.start);
  const counted = kept.reverse().map((start, i) => firstOfRepeats(start, kept[i - 1], found));
  // A chapter that is bound out of order breaks the count, but looks like the rest and has a number of its own.
  const taken = new Set(counted.map(numberAt));
  const strays = found.filter(
    (start) =>
      isMarked(start.heading.label) &&
      start.heading.opensPage &&
      worthOf(start) > 1.7 &&
      !taken.has(numberAt(start)) &&
      taken.add(numberAt(start)),
  );
  return [...counted, ...strays].sort(inPageOrder);
}

/** A unit may repeat its heading over each of its lessons; it starts at the first. */
function firstOfRepeats(start: Found, before: Found | undefined, found: readonly Found[]): Found {
  const { labelSize, opensPage, standsOut } = start.heading;
  const isRepeat = (other: Found): boolean =>
    numberAt(other) === numberAt(start) &&
    other.heading.labelSize > 0.75 * labelSize &&
    other.heading.opensPage >= opensPage &&
    other.heading.standsOut >= standsOut;
  const earlier = found.slice(before ? found.indexOf(before) + 1 : 0, found.indexOf(start));
  const follows = before ? numberAt(before) !== numberAt(start) : earlier.every(isRepeat);
  return (isMarked(start.heading.label) && numberAt(start) !== null && follows && earlier.find(isRepeat)) || start;
}

/** A count that runs this many times faster than the book's is a list of its chapters, as in a glossary or a plan. */
const LIST_PACE = 4;
/** In pages. */
const MAX_LIST_STEP = 2;

function withoutLists(starts: readonly Found[]): Found[] {
  const runs = runsOf(starts, (before, next) => (numberAt(next) ?? 1) <= (numberAt(before) ?? 0));
  const placeOf = ({ page, top }: Found): number => page + top / 800;
  const paceOf = (run: Found[]): number =>
    median(run.slice(1).map((start, i) => placeOf(start) - placeOf(run[i] ?? start)));
  const extentOf = (run: Found[]): number => (run.at(-1)?.page ?? 0) - (run[0]?.page ?? 0);
  const pace = paceOf(bestOf(runs, extentOf) ?? []);
  return runs.filter((run) => run.length < 3 || paceOf(run) >= Math.min(MAX_LIST_STEP, pace / LIST_PACE)).flat();
}

/** Markers of one word on consecutive lines are a list of chapters and not their headings. */
function isInList(start: Found, i: number, all: readonly Found[]): boolean {
  const isNext = (other: Found | undefined): boolean =>
    other?.page === start.page && Math.abs(other.top - start.top) < 50 && numberAt(other) !== numberAt(start);
  return isNext(all[i - 1]) || isNext(all[i + 1]);
}

/** A series for each marker word, and for each style in which bare numbers are set. */
export function numberedSeries(starts: readonly Start[]): Series[] {
  const labelled = starts.filter((start): start is Found => {
    const label = start.heading?.label;
    return (
      !!label &&
      label.kind !== 'dotted' &&
      label.kind !== 'appendix' &&
      (label.number !== null || start.heading.title !== '')
    );
  });
  return [...groupBy(labelled, ({ heading }) => heading.label?.scheme)].flatMap(([scheme, found]) => {
    const marked = isMarked(found[0]?.heading.label ?? null);
    const groups = marked ? [found] : byStyle(found);
    const origin = marked ? `headings that open with "${scheme}"` : `headings numbered like "${scheme}" in one style`;
    return groups.map((group) => ({
      origin,
      starts: withoutLists(bestCount(group.filter((start, i) => !isInList(start, i, group)))),
    }));
  });
}
