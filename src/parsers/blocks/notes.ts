import type { Block } from '../../document/block.ts';

/** Footnotes and endnotes, numbered together in the order that they are cited. */
export class Notes {
  readonly #notes: Block[][] = [];
  #taken = 0;

  get count(): number {
    return this.#notes.length;
  }

  /** Keeps a note, and returns the mark that stands for it in the text. */
  cite(blocks: readonly Block[]): string {
    const mark = `[${this.count + 1}]`;
    const [first, ...rest] = blocks;
    const joins = first?.type === 'paragraph';
    const label = { type: 'text', text: joins ? `${mark} ` : mark, style: {} } as const;
    this.#notes.push([
      { type: 'paragraph', inlines: joins ? [label, ...first.inlines] : [label] },
      ...(joins ? rest : blocks),
    ]);
    return mark;
  }

  /** The notes up to a number that have not been taken yet. */
  take(upTo = this.count): Block[] {
    const blocks = this.#notes.slice(this.#taken, upTo).flat();
    this.#taken = Math.max(this.#taken, upTo);
    return blocks;
  }
}
