import { groupBy, loadsOf } from '../../document/collections.ts';
import { FascicleError } from '../../document/fascicle-error.ts';
import { findChunks, type ListedChunk, listChunks, type StoredChunk } from '../../store/chunks.ts';
import { findMarkdown, type SizedContent } from '../../store/contents.ts';
import { readWindow } from '../../store/listing.ts';
import { batch, type Divide, ROWS_A_STATEMENT } from './batch.ts';
import type { Context } from './context.ts';
import { nestedPages, type Page, type PageArgs, pageInfoOf, parseCursor } from './pages.ts';

// A chapter's text has no bound, so its size is asked first, and it is read only if the answer has room for it.

const BYTES_A_STATEMENT = 2 ** 20;

const keyOf = ({ id, markdownBytes }: SizedContent): string => `${id} ${markdownBytes}`;
const idOf = (key: string): string => key.split(' ')[0] as string;
const bytesOf = (key: string): number => Number(key.split(' ')[1]);

const totalOf = (keys: readonly string[]): number => keys.reduce((bytes, key) => bytes + bytesOf(key), 0);

const bySize: Divide = async ({ answer }, keys) => {
  const parts = loadsOf(keys, bytesOf, BYTES_A_STATEMENT);
  // An answer that will be large waits for its seat before it holds any text.
  if (parts.length > 1) await answer.expect(0, totalOf(parts.slice(0, 2).flat()));
  return parts;
};

function textLoader<Value>(
  read: (context: Context, ids: readonly string[]) => Promise<Value[]>,
): (context: Context, content: SizedContent) => Promise<Value> {
  const load = batch(async (context, keys) => {
    await context.answer.expect(0, totalOf(keys));
    return read(context, keys.map(idOf));
  }, bySize);
  return (context, content) => load(context, keyOf(content));
}

export const loadMarkdown = textLoader(async ({ services, viewer }, ids) => {
  const rows = await findMarkdown(services.db, viewer.projectId, ids);
  const texts = new Map(rows.map(({ id, markdown }) => [id, markdown]));
  return ids.map((id) => texts.get(id) ?? null);
});

const unlisted = (chunk: ListedChunk): StoredChunk => ({ ...chunk, id: chunk.chunkId });

const changedMeanwhile = (): FascicleError =>
  new FascicleError('CONFLICT', 'The chapter has been ingested again. Read its chunks from the start.');

/** A chapter that shares no statement may have more chunks than one should bring. */
async function readByWindows({ services: { db }, viewer, answer }: Context, id: string): Promise<StoredChunk[]> {
  const listing = listChunks(db, viewer.projectId, [id]);
  const chunks: StoredChunk[] = [];
  for (let after = null; ; after = { id, value: String(chunks.at(-1)?.position) }) {
    const rows = await readWindow(db, listing, { size: ROWS_A_STATEMENT, fromEnd: false, after, before: null });
    // A window has one row more than its size if there is one, so an empty one after it has lost its text.
    if (after && rows.length === 0) throw changedMeanwhile();
    chunks.push(...rows.slice(0, ROWS_A_STATEMENT).map(unlisted));
    if (rows.length <= ROWS_A_STATEMENT) return chunks;
    await answer.expect(chunks.length, 0);
  }
}

export const loadChunks = textLoader(async (context, ids) => {
  if (ids.length === 1) return [await readByWindows(context, ids[0] as string)];
  const chunks = await findChunks(context.services.db, context.viewer.projectId, ids);
  const groups = groupBy(chunks, ({ contentId }) => contentId);
  return ids.map((id) => groups.get(id) ?? []);
});

const chunkPages = nestedPages<ListedChunk, PageArgs>('contentId', listChunks);

export async function loadChunkPage(
  context: Context,
  content: SizedContent | null,
  args: PageArgs,
): Promise<Page<StoredChunk>> {
  const cursors = [args.after, args.before].map(parseCursor);
  if (cursors.some((cursor) => cursor && cursor.id !== content?.id)) throw changedMeanwhile();
  if (!content) return { edges: [], pageInfo: pageInfoOf([], false, false), totalCount: async () => 0 };
  const page = await chunkPages(content, args, context);
  return { ...page, edges: page.edges.map(({ cursor, node }) => ({ cursor, node: unlisted(node) })) };
}
