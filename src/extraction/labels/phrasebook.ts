import { keysOf, type Term } from './terms.ts';

/** A phrase found in a text. */
export interface Hit<Meaning> {
  /** Each meaning with the phrase's weight for it, from 0 to 1. */
  readonly meanings: ReadonlyMap<Meaning, number>;
  /** Indices of its first term and of the term after its last. */
  readonly from: number;
  readonly to: number;
  /** Offsets in the text. */
  readonly start: number;
  readonly end: number;
  /** It is only the end of a longer word, as "datum" is of "Prüfdatum". */
  readonly isTail: boolean;
}

/** The weight of a phrase marked `~`. */
const WEAK = 0.7;
/** A phrase counts at the end of a compound word with this many letters, after at least so many others. */
const MIN_TAIL = 5;
const MIN_STEM = 3;

/** Finds phrases in text. Spaces do not count, so "Rechnungs-Nr." is "Rechnungsnummer". */
export class Phrasebook<Meaning> {
  readonly #meanings = new Map<string, Map<Meaning, number>>();
  #longest = 0;

  add(phrases: readonly string[], meaning: Meaning, weight = 1): this {
    for (const phrase of phrases) {
      const key = keysOf(phrase).join('');
      if (!key) continue;
      const meanings = this.#meanings.get(key) ?? new Map<Meaning, number>();
      meanings.set(meaning, Math.max(meanings.get(meaning) ?? 0, weight * (phrase.startsWith('~') ? WEAK : 1)));
      this.#meanings.set(key, meanings);
      this.#longest = Math.max(this.#longest, key.length);
    }
    return this;
  }

  /** The longest phrases, from the start: "due date" is never also "date". */
  find(terms: readonly Term[]): Hit<Meaning>[] {
    const hits: Hit<Meaning>[] = [];
    for (let from = 0; from < terms.length; ) {
      const hit = this.#longestAt(terms, from, 0) ?? this.#tailAt(terms, from);
      if (hit) hits.push(hit);
      from = hit?.to ?? from + 1;
    }
    return hits;
  }

  #tailAt(terms: readonly Term[], from: number): Hit<Meaning> | undefined {
    const { length } = (terms[from] as Term).key;
    for (let skipped = Math.max(MIN_STEM, length - this.#longest); skipped <= length - MIN_TAIL; skipped++) {
      const hit = this.#longestAt(terms, from, skipped);
      if (hit) return hit;
    }
    return undefined;
  }

  #longestAt(terms: readonly Term[], from: number, skipped: number): Hit<Meaning> | undefined {
    const { start } = terms[from] as Term;
    let hit: Hit<Meaning> | undefined;
    let key = '';
    for (let at = from; at < terms.length && key.length < this.#longest; at++) {
      const term = terms[at] as Term;
      key += at === from ? term.key.slice(skipped) : term.key;
      const meanings = this.#meanings.get(key);
      if (meanings) hit = { meanings, from, to: at + 1, start, end: term.end, isTail: skipped > 0 };
    }
    return hit;
  }
}
