import type { Block } from '../../document/block.ts';
import { Flow, type ListPosition } from './flow.ts';
import { Paragraph } from './paragraph.ts';

export type Bullet = 'none' | 'bullet' | { readonly startAt: number };

/** The paragraphs of one shape on a slide. Numbers run on for as long as the paragraphs of their level are numbered. */
export class SlideText {
  readonly paragraph = new Paragraph();
  readonly #flow = new Flow();
  readonly #counts: (number | undefined)[] = [];

  endParagraph(level: number, bullet: Bullet): void {
    this.#flow.addParagraph(this.paragraph, this.paragraph.isBlank ? {} : { item: this.#count(level, bullet) });
  }

  finish(): Block[] {
    return this.#flow.finish();
  }

  #count(level: number, bullet: Bullet): ListPosition | undefined {
    const before = this.#counts.splice(level)[0] ?? 0;
    if (typeof bullet === 'string') return bullet === 'none' ? undefined : { level, ordered: false };
    this.#counts[level] = before + 1;
    return { level, ordered: true, number: bullet.startAt + before };
  }
}
