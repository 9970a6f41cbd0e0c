import type { Block } from '../../document/block.ts';
import { type ChunkOptions, chunkBlocks } from '../../document/chunk-blocks.ts';
import { renderMarkdown } from '../../document/markdown/render-markdown.ts';
import { termVectors } from '../../document/search/term-vectors.ts';
import type { ChapterRequest, RenderedChapter } from '../engine.ts';

export type ChapterText = Pick<RenderedChapter, 'markdown' | 'chunks' | 'terms'>;

export function chapterText(
  blocks: readonly Block[],
  { title, language, chunkSize, searchable }: ChapterRequest,
  printedPageOf?: ChunkOptions['printedPageOf'],
): ChapterText {
  const chunks = chunkBlocks(blocks, { size: chunkSize, printedPageOf });
  return { markdown: renderMarkdown(blocks), chunks, terms: searchable ? termVectors(chunks, title, language) : [] };
}
