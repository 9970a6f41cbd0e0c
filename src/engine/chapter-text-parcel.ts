import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Chunk } from '../document/chunk.ts';
import { SLICE_CHARACTERS, slicesOf } from '../document/slices.ts';
import type { RenderedChapter } from './engine.ts';
import { bundle, packJson, partsOf, unpackJson } from './packing/bundle.ts';

export type ChapterText = Pick<RenderedChapter, 'markdown' | 'chunks' | 'terms'>;

/** A chapter's text on its way from a thread. As objects, a long one would be copied in one piece, which nothing can interrupt. */
export function packChapterText({ markdown, chunks, terms }: ChapterText): Uint8Array {
  const parts: Partial<ChapterText>[] = [
    ...Array.from({ length: Math.ceil(markdown.length / SLICE_CHARACTERS) }, (_, i) => ({
      markdown: markdown.slice(i * SLICE_CHARACTERS, (i + 1) * SLICE_CHARACTERS),
    })),
    ...slicesOf(chunks, ({ text }) => text.length).map((slice) => ({ chunks: slice })),
    ...slicesOf(terms, ({ length }) => length).map((slice) => ({ terms: slice })),
  ];
  return bundle(parts.map(packJson));
}

export async function unpackChapterText(parcel: Uint8Array): Promise<ChapterText> {
  const parts: Partial<ChapterText>[] = [];
  for (const part of partsOf(parcel)) {
    parts.push(unpackJson(part));
    await nextTurn();
  }
  return {
    markdown: parts.reduce((text, { markdown = '' }) => text + markdown, ''),
    chunks: parts.flatMap(({ chunks = [] }): readonly Chunk[] => chunks),
    terms: parts.flatMap(({ terms = [] }) => terms),
  };
}
