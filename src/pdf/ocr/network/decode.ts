import type { Direction } from '../../../document/page.ts';
import { endsWord, type Lexicon, START, UNKNOWN } from './lexicon.ts';
import { SCORE_ONE } from './network.ts';

/** A letter, and the step at which the network was surest of it. */
export interface Spike {
  readonly text: string;
  readonly step: number;
  readonly probability: number;
}

/** One way to spell the line so far. */
interface Spelling {
  readonly before: Spelling | null;
  readonly output: number;
  readonly longer: Spelling[];
  /** Where its last word stands in the lexicon. */
  readonly place: number;
  step: number;
  probability: number;
}

/** The weight of the paths to a spelling that end between two letters, and in its last one. */
type Paths = [between: number, within: number];

/** How many spellings are kept, and the least share of the first's weight that one of them, or a path to one, has. */
const BEAM = { width: 8, least: 1e-3, leastPath: 1e-4 };
/** A less likely output is not followed. */
const LEAST_PROBABILITY = 0.003;
/** The odds of a word that the lexicon lacks, beside what the network gives them. */
const UNKNOWN_WORD = 0.03;
/** The odds of two letters with no step between: a network that wavers between o and O names one and then the other. */
const TOUCHING = 0.1;

type Role = 'letter' | 'mark' | 'apostrophe' | 'break';

function roleOf(text: string): Role {
  if (/\p{L}/u.test(text)) return 'letter';
  return /\p{M}/u.test(text) ? 'mark' : /['’]/.test(text) ? 'apostrophe' : 'break';
}

/** Finds the likeliest letters for a network's scores, by a beam search over spellings that favours known words. */
export class Decoder {
  readonly #alphabet: readonly string[];
  readonly #lexicon: Lexicon;
  readonly #roles: readonly Role[];

  constructor(alphabet: readonly string[], lexicon: Lexicon) {
    this.#alphabet = alphabet;
    this.#lexicon = lexicon;
    this.#roles = alphabet.map(roleOf);
  }

  /** From left to right. The search runs the way that the script is read, as the lexicon does. */
  decode(scores: Int16Array, direction: Direction): Spike[] {
    const count = this.#alphabet.length;
    const root: Spelling = { before: null, output: -1, longer: [], place: START, step: 0, probability: 1 };
    let beam: [Spelling, Paths][] = [[root, [1, 0]]];
    const steps = scores.length / count;
    for (let taken = 0; taken < steps; taken++) {
      const step = direction === 'rtl' ? steps - 1 - taken : taken;
      const likely = likelyOutputs(scores, step * count, count);
      // Most steps are surely between letters, which ends each path's letter and weighs them all alike.
      if (likely.length === 1 && this.#alphabet[likely[0]![0]] === '') {
        for (const [, paths] of beam) [paths[0], paths[1]] = [paths[0] + paths[1], 0];
        continue;
      }
      const next = new Map<Spelling, Paths>();
      const add = (spelling: Spelling, side: 0 | 1, weight: number): void => {
        const paths = next.get(spelling) ?? [0, 0];
        paths[side] += weight;
        next.set(spelling, paths);
      };
      for (const [output, probability] of likely) {
        for (const [spelling, [between, within]] of beam) {
          if ((between + within) * probability < BEAM.leastPath) continue;
          if (this.#alphabet[output] === '') {
            add(spelling, 0, (between + within) * probability);
            continue;
          }
          // A letter may last for several steps, so the same letter twice needs a step between.
          const isRepeat = output === spelling.output;
          if (isRepeat && within > 0) add(spelling, 1, within * probability);
          if (isRepeat && within > between) note(spelling, step, probability);
          const longer = this.#extend(spelling, output);
          const weight =
            (between + within * this.#oddsOfTouching(spelling.output, output)) *
            probability *
            this.#oddsOf(spelling, longer);
          if (weight > 0) add(longer, 1, weight);
          if (weight > 0) note(longer, step, probability);
        }
      }
      beam = prune([...next]);
    }
    const worthOf = ([{ place }, paths]: [Spelling, Paths]): number => (paths[0] + paths[1]) * oddsOfEnding(place);
    const spikes: Spike[] = [];
    for (let [last] = beam.sort((a, b) => worthOf(b) - worthOf(a))[0]!; last.before; last = last.before)
      spikes.push({ text: this.#alphabet[last.output]!, step: last.step, probability: last.probability });
    return direction === 'rtl' ? spikes : spikes.reverse();
  }

  #extend(before: Spelling, output: number): Spelling {
    let spelling = before.longer.find((longer) => longer.output === output);
    if (!spelling) {
      const role = this.#roles[output];
      const place =
        role === 'letter' ? this.#lexicon.next(before.place, output) : role === 'mark' ? before.place : START;
      spelling = { before, output, longer: [], place, step: 0, probability: 0 };
      before.longer.push(spelling);
    }
    return spelling;
  }

  #oddsOfTouching(before: number, output: number): number {
    if (output === before) return 0;
    return this.#roles[before] === 'letter' && this.#roles[output] === 'letter' ? TOUCHING : 1;
  }

  #oddsOf(before: Spelling, { output, place }: Spelling): number {
    // What stands before an apostrophe is often no word.
    if (this.#roles[output] === 'apostrophe') return 1;
    if (this.#roles[output] === 'break') return oddsOfEnding(before.place);
    return place === UNKNOWN && before.place !== UNKNOWN ? UNKNOWN_WORD : 1;
  }
}

/** A word that has left the lexicon has paid already. */
const oddsOfEnding = (place: number): number =>
  place === START || place === UNKNOWN || endsWord(place) ? 1 : UNKNOWN_WORD;

/** In steps: the same letter found further on than this is another one. */
const LETTER_STEPS = 4;

function note(spelling: Spelling, step: number, probability: number): void {
  if (probability <= spelling.probability) return;
  if (spelling.probability > 0.5 && Math.abs(step - spelling.step) > LETTER_STEPS) return;
  spelling.step = step;
  spelling.probability = probability;
}

function likelyOutputs(scores: Int16Array, start: number, count: number): [output: number, probability: number][] {
  let best = scores[start]!;
  for (let at = start; at < start + count; at++) if (scores[at]! > best) best = scores[at]!;
  const least = best + Math.round(SCORE_ONE * Math.log(LEAST_PROBABILITY));
  const odds: [number, number][] = [];
  for (let at = start; at < start + count; at++) {
    if (scores[at]! >= least) odds.push([at - start, Math.exp((scores[at]! - best) / SCORE_ONE)]);
  }
  const total = odds.reduce((sum, [, own]) => sum + own, 0);
  return odds.map(([output, own]) => [output, own / total]);
}

/** The likeliest spellings, with weights as shares of the first's. */
function prune(beam: [Spelling, Paths][]): [Spelling, Paths][] {
  const weightOf = ([, paths]: [Spelling, Paths]): number => paths[0] + paths[1];
  const most = weightOf(beam.sort((a, b) => weightOf(b) - weightOf(a))[0]!);
  const kept = beam.filter((entry, index) => index < BEAM.width && weightOf(entry) >= BEAM.least * most);
  for (const [, paths] of kept) {
    paths[0] /= most;
    paths[1] /= most;
  }
  return kept;
}
