import { bestOf } from '../../document/collections.ts';
import type { Sort } from './cipher.ts';
import { skeletonOf } from './likeness.ts';
import type { Recognised, Slot } from './specimens.ts';
import type { Trust } from './trust.ts';

const MOST_LETTERS = 4;
/** The chance of none, one and more letters that nothing else speaks for, in a sort of an em. */
const UNFORESEEN = [0.01, 0.01, 0.004, 0.0008, 0.0001];
/** The cost, as a logarithm, of each em by which a letter lies outside its sort, past some slack. */
const STRAYING = { cost: 8, slack: 0.08 };
/** What a reading counts for: beside a misread neighbour, where it has no letter, and where its word was read before. */
const WEIGHT = { misread: 0.4, empty: 0.3, repeated: 0.5 };
const ROUNDS = 3;

interface Vote {
  readonly text: string;
  readonly weight: number;
}

/** The letters that each sort was read as, once the letters of each specimen are shared out among its sorts. */
export class Ballot {
  readonly #cast = new Map<Recognised, readonly Vote[]>();
  readonly #votes = new Map<Sort, Map<string, number>>();

  votesFor(sort: Sort): ReadonlyMap<string, number> {
    return this.#votes.get(sort) ?? new Map();
  }

  /** Each specimen is aligned in the light of all the others, and so never confirms itself. */
  add(specimens: readonly Recognised[], trust: Trust, isOpen: (sort: Sort) => boolean): void {
    const again = [...this.#cast.keys()].filter(({ slots }) => slots.some(({ sort }) => isOpen(sort)));
    for (let round = 0; round < ROUNDS; round++) {
      for (const specimen of round === 0 ? specimens : [...again, ...specimens]) {
        this.#count(specimen, -1);
        this.#cast.set(specimen, this.#align(specimen, trust));
        this.#count(specimen, 1);
      }
    }
  }

  #count(specimen: Recognised, sign: number): void {
    this.#cast.get(specimen)?.forEach(({ text, weight }, index) => {
      const { sort } = specimen.slots[index]!;
      const votes = this.#votes.get(sort) ?? new Map<string, number>();
      const sum = (votes.get(text) ?? 0) + sign * weight;
      if (sum > 1e-6) votes.set(text, sum);
      else votes.delete(text);
      this.#votes.set(sort, votes);
    });
  }

  #oddsOf(sort: Sort, text: string, trust: Trust): number {
    const isClaimed = sort.form.claims.some(
      (claim) =>
        trust.has(claim.source) &&
        (sort.pieces.length > 0 ? skeletonOf(claim.text) === skeletonOf(text) : claim.text === text),
    );
    const unforeseen = UNFORESEEN[text.length]! * (text.length > 1 ? 2 * sort.form.advance : 1);
    const looks = sort.looks.of(text) * (text.length > 1 && !/^ل[اأإآ]$|^f/.test(text) ? 0.05 : 0.5);
    return (this.#votes.get(sort)?.get(text) ?? 0) + Number(isClaimed) + looks + unforeseen;
  }

  /** The likeliest way to give each sort, in order, none to four of the letters. */
  #align({ slots, letters, model, repeat }: Recognised, trust: Trust): Vote[] {
    const textOf = (from: number, to: number): string => {
      let text = '';
      for (let at = from; at < to; at++) text = model === 'ara' ? letters[at]!.text + text : text + letters[at]!.text;
      return text;
    };
    const strayOf = ({ sort, x }: Slot, at: number): number => {
      const middle = (letters[at]!.left + letters[at]!.right) / 2;
      return STRAYING.cost * Math.max(0, x - middle - STRAYING.slack, middle - x - sort.form.advance - STRAYING.slack);
    };
    let costs = Array.from({ length: letters.length + 1 }, (_, taken) => (taken === 0 ? 0 : Infinity));
    const starts = slots.map((slot) => {
      const before = costs;
      const own = before.map(() => 0);
      costs = before.map((_, to) => {
        let least = Infinity;
        for (let from = to, stray = 0; from >= Math.max(0, to - MOST_LETTERS); from--) {
          if (from < to) stray += strayOf(slot, from);
          if (before[from]! + stray > least + ROUNDS) continue;
          const cost = before[from]! + stray - Math.log(this.#oddsOf(slot.sort, textOf(from, to), trust));
          if (cost < least) [least, own[to]] = [cost, from];
        }
        return least;
      });
      return own;
    });
    if (costs.at(-1) === Infinity) return [];

    const read: Vote[] = [];
    for (let index = slots.length - 1, to = letters.length; index >= 0; to = starts[index--]![to]!) {
      const from = starts[index]![to]!;
      const confidence = Math.min(...letters.slice(from, to).map((letter) => letter.confidence));
      read.unshift({ text: textOf(from, to), weight: from < to ? confidence : WEIGHT.empty });
    }
    const isMisread = read.map(({ text }, index) => {
      const [leader = text] = bestOf(this.votesFor(slots[index]!.sort), ([, weight]) => weight) ?? [];
      return text === '' || text !== leader;
    });
    return read.map(({ text, weight }, index) => ({
      text,
      weight:
        weight *
        (isMisread[index - 1] || isMisread[index + 1] ? WEIGHT.misread : 1) *
        (repeat > 0 ? WEIGHT.repeated : 1),
    }));
  }
}
