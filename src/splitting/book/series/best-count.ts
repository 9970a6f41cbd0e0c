import { bestOf, median } from '../../../document/collections.ts';
import { squash } from '../../../document/fold.ts';
import { type Heading, inPageOrder } from '../headings/heading.ts';
import { isMarked } from '../label.ts';
import type { Start } from './start.ts';
import { byStyle } from './styled-series.ts';

export type Found = Start & { readonly heading: Heading };

/** No more than this many false headings of one scheme come between two true ones. */
const LOOK_BACK = 60;

/** What each step in a count is worth. */
const STEP = { onward: 1, skip: -0.2, restart: -0.3, leap: -1.2, repeat: -4 };
const MAX_SKIP = 3;

/** What a heading is worth in a count, by how it is set. A mention reads as a sentence. */
const IN_STYLED_SERIES = { alike: 1.2, smaller: -0.5, plain: -0.9, mention: -2.5 };
const IN_PLAIN_SERIES = { title: 0.5, mention: -1.5 };
const BONUS = { opensPage: 0.5, listed: 1, eachBodySize: 0.05 };
/** In multiples of the usual label's size. */
const MIN_LIKE_SIZE = 0.76;
/** A heading that is out of the count must be worth this much by itself. */
const MIN_STRAY_WORTH = 1.7;

export const numberAt = ({ heading }: Found): number | null => heading.label?.number ?? null;

/** How well one number follows another. */
function stepWorth(before: Found, next: Found): number {
  const [a, b] = [numberAt(before), numberAt(next)];
  const sameTitle = (): boolean => squash(before.heading.title) === squash(next.heading.title);
  if (a === null || b === null) return sameTitle() ? STEP.repeat : 0;
  if (b === a + 1) return STEP.onward;
  // Units of one lesson each have a first lesson after a first lesson.
  const isLesson = next.heading.label?.kind === 'lesson' || next.heading.label?.kind === 'chapter';
  if (b === a) return a === 1 && isLesson && !sameTitle() && before.page !== next.page ? STEP.leap : STEP.repeat;
  if (b === 1) return STEP.restart;
  return b > a && b <= a + MAX_SKIP ? STEP.skip : STEP.leap;
}

const MAX_TITLE_LENGTH = 80;

/** "Chapter 3 shows that rain comes late." is a mention in the text. */
const readsAsTitle = ({ text, title }: Heading): boolean =>
  text.length < MAX_TITLE_LENGTH && !/^\p{Ll}/u.test(title) && !/[,.]$/.test(title);

/** A heading in the style of the text, where one that stands out counts for its size. */
const PLAIN_LOOK = 0.3;

/** How much a heading looks like those of the style that carries most of the numbers. */
function worthAmong(found: readonly Found[]): (start: Found) => number {
  const look = ({ heading }: Found): number =>
    heading.standsOut ? Math.min(2, heading.size) + Number(heading.opensPage) : PLAIN_LOOK;
  const weightOf = (style: Found[]): number => new Set(style.map(numberAt)).size * median(style.map(look));
  const usual =
    bestOf(
      byStyle(found).map((style) => style.filter(({ heading }) => heading.standsOut)),
      weightOf,
    ) ?? [];
  const isSetOff = usual.length >= Math.min(3, found.length / 2);
  const size = median(usual.map(({ heading }) => heading.labelSize));
  const styleWorth = (heading: Heading): number => {
    if (!isSetOff) return readsAsTitle(heading) ? IN_PLAIN_SERIES.title : IN_PLAIN_SERIES.mention;
    if (!heading.standsOut) return readsAsTitle(heading) ? IN_STYLED_SERIES.plain : IN_STYLED_SERIES.mention;
    return heading.labelSize > MIN_LIKE_SIZE * size ? IN_STYLED_SERIES.alike : IN_STYLED_SERIES.smaller;
  };
  return ({ heading, placements }) =>
    styleWorth(heading) +
    (heading.opensPage ? BONUS.opensPage : 0) +
    (placements.length > 0 ? BONUS.listed : 0) +
    BONUS.eachBodySize * heading.size;
}

/** The headings that count best: mentions in the text and repeats fall out, and a gap or a restart does not. */
export function bestCount(found: readonly Found[]): Found[] {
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
      worthOf(start) > MIN_STRAY_WORTH &&
      !taken.has(numberAt(start)) &&
      taken.add(numberAt(start)),
  );
  return [...counted, ...strays].sort(inPageOrder);
}

/** In multiples of the later label's size. */
const MIN_REPEAT_SIZE = 0.75;

/** A unit may repeat its heading over each of its lessons; it starts at the first. */
function firstOfRepeats(start: Found, before: Found | undefined, found: readonly Found[]): Found {
  const { labelSize, opensPage, standsOut } = start.heading;
  const isRepeat = (other: Found): boolean =>
    numberAt(other) === numberAt(start) &&
    other.heading.labelSize > MIN_REPEAT_SIZE * labelSize &&
    other.heading.opensPage >= opensPage &&
    other.heading.standsOut >= standsOut;
  const earlier = found.slice(before ? found.indexOf(before) + 1 : 0, found.indexOf(start));
  const follows = before ? numberAt(before) !== numberAt(start) : earlier.every(isRepeat);
  return (isMarked(start.heading.label) && numberAt(start) !== null && follows && earlier.find(isRepeat)) || start;
}
