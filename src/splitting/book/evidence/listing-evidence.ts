import { groupBy, shareOf } from '../../../document/collections.ts';
import { levelOf } from '../listings/entry.ts';
import { listedIn, type Start } from '../series/start.ts';
import type { Evidence, Setting } from './evidence.ts';

const WEIGHTS = { listed: 2, inRunningHeads: 1, notFound: -1.5 };

/** Taking this share of a level counts as taking it whole. A few entries picked from a long one are no level. */
const WHOLE_LEVEL = 2 / 3;

function listedShare(starts: readonly Start[], levelSizes: Setting['levelSizes']): number {
  const entries = starts.flatMap((start) => (listedIn(start, 'bookmarks') ?? listedIn(start, 'contents'))?.entry ?? []);
  const worths = [...groupBy(entries, levelOf)].map(([level, { length }]) => {
    const taken = length / (levelSizes.get(level) ?? 1);
    return length * Math.sqrt(Math.min(1, taken / WHOLE_LEVEL));
  });
  return worths.reduce((sum, worth) => sum + worth, 0) / starts.length;
}

const wasNotFound = ({ heading, placements }: Start): boolean => !heading || placements.some(({ named }) => !named);

/** What the bookmarks, the contents and the running heads say. */
export const listingEvidence = (starts: readonly Start[], { levelSizes }: Setting): Evidence[] => [
  { weight: WEIGHTS.listed * listedShare(starts, levelSizes), says: 'the contents or bookmarks list them' },
  {
    weight: WEIGHTS.inRunningHeads * shareOf(starts, (start) => listedIn(start, 'running heads')),
    says: 'the running head changes with them',
  },
  { weight: WEIGHTS.notFound * shareOf(starts, wasNotFound), says: 'their headings were not all found' },
];
