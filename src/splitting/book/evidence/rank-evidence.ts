import { median, shareOf } from '../../../document/collections.ts';
import { opensPage, type Start } from '../series/start.ts';
import { type Evidence, markedShare, type Setting } from './evidence.ts';

const WEIGHTS = { large: 1, outranked: -2, unrivalled: 1.2 };

/** In multiples of the series' own size. OCR's estimates scatter more than a text layer's sizes do. */
const LARGER = { stated: 1.08, measured: 1.25 };
const AS_LARGE = 0.93;

/** In multiples of the body text's size: being the largest says nothing of headings below this. */
const MIN_UNRIVALLED_SIZE = 1.15;

/** A series that is all marked minds larger headings by this much less: a lesson's label is often modest. */
const MARKED_IMMUNITY = 2 / 3;

/** Not a part's title, nor the lettering in a scanned picture. */
const mayBeTitle = ({ heading }: Start): boolean => !heading?.fillsPage && (!heading?.measured || heading.opensPage);

/** The pages between the starts that have a larger heading, and those that have one as large. */
function countRivals(starts: readonly Start[], size: number, { startsOn }: Setting): { larger: number; equal: number } {
  const own = new Set(starts.map(({ page }) => page));
  const limit = size * (starts[0]?.heading?.measured ? LARGER.measured : LARGER.stated);
  const rivals = { larger: 0, equal: 0 };
  for (let page = starts[0]?.page ?? 0; size > 0 && page < (starts.at(-1)?.page ?? 0); page++) {
    if (own.has(page)) continue;
    let largest = 0;
    for (const start of startsOn(page)) if (mayBeTitle(start)) largest = Math.max(largest, start.heading?.size ?? 0);
    if (largest > limit) rivals.larger++;
    else if (largest > AS_LARGE * size) rivals.equal++;
  }
  return rivals;
}

/** Chapters are the largest headings in the stretch of the book that they cover. */
export function rankEvidence(starts: readonly Start[], setting: Setting): Evidence[] {
  const size = median(starts.flatMap(({ heading }) => heading?.size ?? []));
  const { larger, equal } = countRivals(starts, size, setting);
  const outranked = Math.min(1, larger / starts.length) * (1 - MARKED_IMMUNITY * markedShare(starts));
  const areTitles = size > MIN_UNRIVALLED_SIZE && shareOf(starts, mayBeTitle) + shareOf(starts, opensPage) > 0.5;
  const unrivalled = areTitles ? Math.max(0, 1 - (larger + equal) / starts.length) : 0;
  return [
    { weight: WEIGHTS.large * Math.min(1, Math.max(0, size - 1)), says: 'they are set large' },
    { weight: WEIGHTS.outranked * outranked, says: 'larger headings stand between them' },
    { weight: WEIGHTS.unrivalled * unrivalled, says: 'nothing as large stands between them' },
  ];
}
