import type { Block } from '../../document/block.ts';
import { type ChunkOptions, chunkBlocks } from '../../document/chunk-blocks.ts';
import { renderMarkdown } from '../../document/markdown/render-markdown.ts';
import { termVectors } from '../../document/search/term-vectors.ts';
import { packChapterText } from '../chapter-text-parcel.ts';
import type { ChapterRequest } from '../engine.ts';
import { handOver } from '../pool/hand-over.ts';

/** A parcel of the chapter's Markdown, chunks and search terms. */
export function chapterText(
  blocks: readonly Block[],
  { title, language, chunkSize, searchable }: ChapterRequest,
  printedPageOf?: ChunkOptions['printedPageOf'],
): Uint8Array {
  const chunks = chunkBlocks(blocks, { size: chunkSize, printedPageOf });
  const terms = searchable ? termVectors(chunks, title, language) : [];
  const parcel = packChapterText({ markdown: renderMarkdown(blocks), chunks, terms });
  handOver(parcel);
  return parcel;
}
