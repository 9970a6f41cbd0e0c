import { bestOf } from '../../document/collections.ts';
import type { Recogniser } from '../ocr/recogniser.ts';
import { Ballot } from './ballot.ts';
import type { Sort } from './cipher.ts';
import { settleKinds } from './kinds.ts';
import { areAlike } from './likeness.ts';
import { modelOf, recogniseAll, type Specimen, specimenOf, WIDTHS } from './specimens.ts';
import { spellerOf } from './spelling.ts';
import { type Trust, trustIn } from './trust.ts';
import { isBeliedBy, isLegible, LEAD, type Verdict, verdictOn } from './verdict.ts';

/** How many more readings an open sort gets in each round. */
const READINGS = [1, 2, 3, 4, 4];
/** For a sort that nothing names. */
const LEAST_READINGS = 1.5;
/** Bounds a book's OCR to about that of fifteen pages. */
const MAX_SPECIMENS = 6000;
/** In sorts: a shorter word gives the lexicon no hold, and a longer one costs more. */
const BEST_LENGTH = 5;
/** A claim that is this like its shape counts for its source. */
const LIKE = 0.03;

export interface Findings {
  readonly verdicts: ReadonlyMap<Sort, Verdict>;
  readonly trust: Trust;
}

/** The different specimens of a sort, the most telling first, and then the same at other widths. */
function* specimensOf(sort: Sort): Generator<Specimen> {
  const misfitOf = ({ slots }: Specimen): number => Math.abs(Math.log(slots.length / BEST_LENGTH));
  const own = sort.words.map((word) => specimenOf(word, sort, 0)).sort((a, b) => misfitOf(a) - misfitOf(b));
  for (const repeat of WIDTHS.keys()) for (const specimen of own) yield { ...specimen, repeat };
}

/** Reads words with OCR, a round at a time, until each sort is settled or has no word left. */
export function examine(sorts: readonly Sort[], recognise: Recogniser): Findings {
  const ballot = new Ballot();
  const agrees = (sort: Sort, text: string): boolean | null => {
    const [read] = bestOf(ballot.votesFor(sort), ([, weight]) => weight) ?? [];
    if ((read && areAlike(read, text)) || sort.looks.ofAlike(text) > LIKE) return true;
    // A script that OCR cannot read is no fault of the map.
    return isLegible(text) || isBeliedBy(sort, text) ? false : null;
  };
  settleKinds(sorts, new Set());
  let trust = trustIn(sorts, agrees);
  settleKinds(sorts, trust);

  const verdicts = new Map(sorts.map((sort) => [sort, verdictOn(sort, ballot.votesFor(sort), trust)]));
  const textOf = (sort: Sort): string => verdicts.get(sort)!.text;
  function judge(): void {
    const before = new Map(verdicts);
    for (const sort of sorts) verdicts.set(sort, verdictOn(sort, ballot.votesFor(sort), trust));
    // Words are spelt with the letters that the other sorts were last found to have.
    for (const [sort, verdict] of verdicts)
      if (verdict.lead < before.get(sort)!.lead) verdicts.set(sort, before.get(sort)!);
    for (const sort of sorts)
      verdicts.set(
        sort,
        verdictOn(sort, ballot.votesFor(sort), trust, () => spellerOf(sort, textOf)),
      );
  }

  // Looks and the word list can settle a sort between them, but only readings bring in a rival.
  const isUntried = (sort: Sort): boolean =>
    !sort.claims.some(({ source }) => trust.has(source)) &&
    [...ballot.votesFor(sort).values()].reduce((sum, weight) => sum + weight, 0) < LEAST_READINGS;

  const numbers = new Map(sorts.map((sort, index) => [sort, index]));
  const unread = new Map(sorts.filter(modelOf).map((sort) => [sort, specimensOf(sort)]));
  const taken = new Set<string>();
  for (const wanted of READINGS) {
    // The words of the rare sorts bring the common ones with them.
    const open = [...unread.keys()]
      .filter((sort) => verdicts.get(sort)!.lead < LEAD.settled || isUntried(sort))
      .sort((a, b) => a.words.length - b.words.length);
    const given = new Map<Sort, number>();
    const specimens: Specimen[] = [];
    const room = Math.min(MAX_SPECIMENS / 2, MAX_SPECIMENS - taken.size);
    for (const sort of open.slice(-Math.ceil(room / wanted))) {
      while ((given.get(sort) ?? 0) < wanted && specimens.length < room) {
        const specimen: Specimen | undefined = unread.get(sort)!.next().value;
        if (!specimen) break;
        const key = [specimen.repeat, ...specimen.slots.map((slot) => numbers.get(slot.sort))].join();
        if (taken.has(key)) continue;
        taken.add(key);
        specimens.push(specimen);
        for (const slot of specimen.slots) given.set(slot.sort, (given.get(slot.sort) ?? 0) + 1);
      }
    }
    if (specimens.length === 0) break;
    const isOpen = new Set(open);
    ballot.add(recogniseAll(recognise, specimens), trust, (sort) => isOpen.has(sort));
    trust = trustIn(sorts, agrees);
    judge();
  }
  return { verdicts, trust };
}
