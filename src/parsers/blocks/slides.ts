import type { Block, Inline } from '../../document/block.ts';
import type { Hidden } from '../hidden.ts';
import { asHeadings } from './flow.ts';

export interface Slide {
  readonly title: readonly Block[];
  readonly content: readonly Block[];
  readonly speakerNotes: readonly Block[];
  /** It is skipped in the show. */
  readonly isHidden: boolean;
}

const SPACE: Inline = { type: 'text', text: ' ', style: {} };

const inlinesIn = (blocks: readonly Block[]): Inline[] =>
  blocks.flatMap((block) =>
    'inlines' in block ? [SPACE, ...block.inlines] : 'blocks' in block ? inlinesIn(block.blocks) : [],
  );

/** Each slide under its title, with its speaker notes as a quotation and a page break before the next. */
export const deckBlocks = (slides: readonly Slide[], hidden: Hidden): Block[] =>
  slides
    .filter(({ isHidden }) => !(isHidden && hidden.leavesOut('slides')))
    .flatMap(({ title, content, speakerNotes }, i): Block[] => {
      const inlines = inlinesIn(title).slice(1);
      return [
        ...(i > 0 ? [{ type: 'page_break' } as const] : []),
        ...asHeadings(2, inlines.length > 0 ? [{ type: 'paragraph', inlines }] : []),
        ...content,
        ...(speakerNotes.length > 0 ? [{ type: 'quote', blocks: speakerNotes } as const] : []),
      ];
    });
