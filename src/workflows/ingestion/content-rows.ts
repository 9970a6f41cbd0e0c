import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Chunk } from '../../document/chunk.ts';
import { slicesOf } from '../../document/slices.ts';
import type { RenderedChapter } from '../../engine/engine.ts';
import type { ChunkRow, Content } from '../../store/contents.ts';
import { newId, sha256 } from '../../store/ids.ts';
import type { StoredAsset } from '../../store/model.ts';
import type { ClaimedWork } from '../../store/work-items.ts';
import { folderOf } from '../files/blob-keys.ts';
import { startOf } from '../review/anchors.ts';

export interface ContentRows {
  readonly content: Omit<Content, 'published'>;
  readonly chunks: readonly ChunkRow[];
}

/** The PDF and the assets end to end: one write makes a chapter durable, however many figures it has. */
export const filesOf = ({ pdf, assets }: RenderedChapter): Uint8Array[] => [
  ...(pdf ? [pdf] : []),
  ...assets.map(({ bytes }) => bytes),
];

export async function contentRows(
  projectId: string,
  runId: string,
  work: ClaimedWork,
  rendered: RenderedChapter,
): Promise<ContentRows> {
  const { referenceId, segmentId, revision, language, path } = work;
  const { pdf, markdown, terms } = rendered;
  const id = newId();

  let size = pdf?.length ?? 0;
  const assets = rendered.assets.map(({ name, contentType, page, caption, bytes }): StoredAsset => {
    size += bytes.length;
    return { name, contentType, page, caption, offset: size - bytes.length, size: bytes.length };
  });
  const filesBlobKey = size > 0 ? `${folderOf(projectId, referenceId)}chapter-${id}` : null;

  const repeats = new Map<string, number>();
  const rowOf = (chunk: Chunk, position: number): ChunkRow => {
    const contentHash = sha256(chunk.text);
    const repeat = repeats.get(contentHash) ?? 0;
    repeats.set(contentHash, repeat + 1);
    // No run, segment or revision goes into the id, so it outlasts retries, renames and new analyses.
    const chunkId = sha256(JSON.stringify([referenceId, startOf(work.spans[0]), contentHash, repeat])).slice(0, 32);
    return { ...chunk, id: chunkId, projectId, contentId: id, position, contentHash, terms: terms[position] ?? '' };
  };
  const chunks: ChunkRow[] = [];
  for (const slice of slicesOf(rendered.chunks, ({ text }) => text.length)) {
    for (const chunk of slice) chunks.push(rowOf(chunk, chunks.length));
    await nextTurn();
  }

  const owners = { projectId, referenceId, runId, segmentId, revision };
  return {
    content: {
      id,
      ...owners,
      language,
      path,
      markdown,
      filesBlobKey,
      pdfSize: pdf?.length ?? null,
      assets,
      origin: null,
    },
    chunks,
  };
}
