import type { Traineddata } from './traineddata.ts';

/** A place in the graph of words is twice the number of its first edge, plus 1 where a word may end there. */
export const START = 0;
export const UNKNOWN = -2;

const HEAD_BYTES = 10;
const EDGE_BYTES = 8;
/** An edge is a letter, these three flags, and the first edge of the place that it leads to. */
const FLAG = { last: 1, wordEnd: 4, bits: 3 };

export const endsWord = (place: number): boolean => (place & 1) === 1;

/** A language's words, in the order in which they are read. */
export class Lexicon {
  readonly #graph: Buffer;
  readonly #outputs: readonly number[];
  readonly #letterBits: number;

  constructor({ graph, outputs }: Traineddata['words']) {
    this.#graph = graph;
    this.#outputs = outputs;
    this.#letterBits = Math.ceil(Math.log2(graph.readInt32LE(2) + 1));
  }

  /** The place that one of the network's outputs leads to. */
  next(place: number, output: number): number {
    // An edge that leads nowhere names the first one.
    if (place === UNKNOWN || place === START + 1) return UNKNOWN;
    for (let at = HEAD_BYTES + EDGE_BYTES * (place >> 1); ; at += EDGE_BYTES) {
      const edge = this.#graph.readUInt32LE(at);
      const flags = edge >>> this.#letterBits;
      if (this.#outputs[edge & ((1 << this.#letterBits) - 1)] === output)
        return 2 * (flags >>> FLAG.bits) + (flags & FLAG.wordEnd ? 1 : 0);
      if (flags & FLAG.last) return UNKNOWN;
    }
  }
}
