import type { Box } from './box.ts';

export interface Style {
  readonly bold?: true;
  readonly italic?: true;
  readonly underline?: true;
  readonly strike?: true;
  readonly code?: true;
}

/** A newline in the text is a forced line break. */
export type Inline =
  | { readonly type: 'text'; readonly text: string; readonly style: Style }
  /** With `math`, a formula in LaTeX. */
  | { readonly type: 'code'; readonly text: string; readonly style: Style; readonly math?: true }
  | { readonly type: 'link'; readonly text: string; readonly target: string; readonly style: Style };

export interface TableRow {
  readonly isHeader: boolean;
  readonly cells: readonly { readonly blocks: readonly Block[] }[];
}

/** Where a block of a paged file stands. */
export interface Place {
  /** Physical and one-based. */
  readonly page: number;
  /** The block's box on its first page. */
  readonly box: Box;
  /** Set where the block runs on over a page break. */
  readonly lastPage?: number;
}

export type HeadingLevel = 1 | 2 | 3 | 4 | 5 | 6;

export type Block = (
  | { readonly type: 'heading'; readonly level: HeadingLevel; readonly inlines: readonly Inline[] }
  | { readonly type: 'paragraph'; readonly inlines: readonly Inline[] }
  /** Lists have no wrapper: an item's `level`, from 0, is its depth. */
  | {
      readonly type: 'list_item';
      readonly level: number;
      readonly ordered: boolean;
      /** The number that the source shows; where absent, one more than the item before. */
      readonly number?: number;
      readonly blocks: readonly Block[];
    }
  /** In the language `math`, a displayed formula in LaTeX. */
  | { readonly type: 'code_block'; readonly language: string | null; readonly code: string }
  | { readonly type: 'table'; readonly rows: readonly TableRow[] }
  | { readonly type: 'quote'; readonly blocks: readonly Block[] }
  | {
      readonly type: 'image';
      readonly alt: string | null;
      readonly title: string | null;
      readonly src: string | null;
      /** The picture's name in the file's archive, where it is packed there. */
      readonly entry?: string;
      /** The part of that entry which the file shows, in shares of its width and height. */
      readonly crop?: Box;
      /** It shows a formula that could not be read, and that the text before it has as `[…]`. */
      readonly math?: true;
    }
  | { readonly type: 'horizontal_rule' }
  | { readonly type: 'page_break' }
) & {
  readonly place?: Place;
  /** A running head, page number or watermark: kept among the blocks, left out of Markdown and chunks. */
  readonly furniture?: true;
};

export type BlockOf<Type extends Block['type']> = Extract<Block, { readonly type: Type }>;

/** What every parser yields. */
export interface ParsedDocument {
  readonly title: string | null;
  /** BCP 47. */
  readonly language: string | null;
  /** RFC 3339. */
  readonly createdAt: string | null;
  readonly modifiedAt: string | null;
  readonly blocks: readonly Block[];
}
