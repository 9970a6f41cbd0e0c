import type { Block } from './block.ts';
import type { Chunk } from './chunk.ts';
import { divideBlocks, isIndivisible } from './divide-blocks.ts';
import { renderMarkdown } from './markdown/render-markdown.ts';
import { textOf } from './plain-text.ts';

export const DEFAULT_CHUNK_SIZE = 1500;
/** Below this, a heading or a table's rule would fill a chunk. */
export const MIN_CHUNK_SIZE = 100;

export interface ChunkOptions {
  /** The most characters in a chunk. */
  readonly size?: number | undefined;
  readonly printedPageOf?: (page: number) => string | null;
}

interface Passage {
  text: string;
  pageStart: number | null;
  pageEnd: number | null;
}

interface Section {
  readonly headings: readonly string[];
  /** Its headings, and the blocks that belong together: a whole list, or one block of any other kind. */
  readonly groups: Block[][];
}

/** Cuts a chapter into chunks. None crosses a section, and a table or list that fits in one stays whole. */
export function chunkBlocks(blocks: readonly Block[], options: ChunkOptions = {}): Chunk[] {
  const size = Math.max(options.size ?? DEFAULT_CHUNK_SIZE, MIN_CHUNK_SIZE);
  const printed = (page: number | null): string | null =>
    page === null ? null : (options.printedPageOf?.(page) ?? null);
  return sectionsOf(blocks).flatMap(({ headings, groups }) =>
    passagesOf(groups, size).map((passage) => ({
      ...passage,
      headings,
      printedPageStart: printed(passage.pageStart),
      printedPageEnd: printed(passage.pageEnd),
    })),
  );
}

const isWordless = (block: Block): boolean =>
  block.furniture === true ||
  block.type === 'page_break' ||
  block.type === 'horizontal_rule' ||
  (block.type === 'image' && !block.alt);

/** A heading with nothing under it stays with the section that follows. */
function sectionsOf(blocks: readonly Block[]): Section[] {
  const sections: Section[] = [];
  let path: { level: number; title: string }[] = [];
  let groups: Block[][] = [];
  const close = (): void => {
    sections.push({ headings: path.map(({ title }) => title), groups });
    groups = [];
  };
  for (const block of blocks) {
    if (isWordless(block)) continue;
    const last = groups.at(-1);
    if (block.type === 'heading') {
      if (last && last[0]?.type !== 'heading') close();
      const title = textOf(block.inlines).replace(/\s+/g, ' ').trim();
      path = [...path.filter(({ level }) => level < block.level), { level: block.level, title }];
    }
    if (block.type === 'list_item' && last?.[0]?.type === 'list_item') last.push(block);
    // An embedded image's bytes are nothing to search.
    else groups.push([block.type === 'image' && block.src?.startsWith('data:') ? { ...block, src: null } : block]);
  }
  close();
  return sections;
}

function passagesOf(groups: readonly Block[][], size: number): Passage[] {
  const passages: Passage[] = [];
  let open: Passage | undefined;
  let onlyHeadings = true;
  const add = (blocks: readonly Block[], limit: number): void => {
    const text = renderMarkdown(blocks).trimEnd();
    if (text.length > limit && !isIndivisible(blocks)) {
      for (const part of divideBlocks(blocks, limit)) add(part, limit);
      return;
    }
    if (!text) return;
    if (open && open.text.length + 2 + text.length <= size) open.text += `\n\n${text}`;
    else {
      open = { text, pageStart: null, pageEnd: null };
      passages.push(open);
    }
    for (const { place } of blocks) {
      if (!place) continue;
      open.pageStart = Math.min(open.pageStart ?? place.page, place.page);
      open.pageEnd = Math.max(open.pageEnd ?? 0, place.lastPage ?? place.page);
    }
  };
  for (const group of groups) {
    const room = size - (open ? open.text.length + 2 : 0);
    // Cut to the room beside the heading, so that the heading is not left alone in a chunk.
    const staysWhole = (): boolean => group[0]?.type !== 'paragraph' && renderMarkdown(group).length <= size + 1;
    const opensSection = onlyHeadings && group[0]?.type !== 'heading';
    add(group, opensSection && room > size / 2 && !staysWhole() ? room : size);
    if (opensSection) onlyHeadings = false;
  }
  return passages;
}
