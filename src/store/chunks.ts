import { type SelectQueryBuilder, sql } from 'kysely';
import { slicesOf } from '../document/slices.ts';
import { isAnyOf } from './conditions.ts';
import { type ChunkRow, type Content, IN_BOOK_ORDER } from './contents.ts';
import type { Db, Trx } from './database/database.ts';
import type { Listing } from './listing.ts';
import type { Tables } from './tables.ts';

/** A chunk with what it knows through its chapter. */
export type StoredChunk = Omit<ChunkRow, 'terms'> &
  Pick<Content, 'referenceId' | 'segmentId' | 'revision' | 'language' | 'path'>;

const CHUNK_COLUMNS = [
  ...(['chunks.projectId', 'contentId', 'chunks.position', 'contentHash', 'text', 'headings'] as const),
  ...(['pageStart', 'pageEnd', 'chunks.printedPageStart', 'chunks.printedPageEnd'] as const),
  ...(['contents.referenceId', 'segmentId', 'contents.revision', 'contents.language', 'contents.path'] as const),
];

export const chunksOf = (db: Db, projectId: string): SelectQueryBuilder<Tables, 'chunks' | 'contents', StoredChunk> =>
  db
    .selectFrom('chunks')
    .innerJoin('contents', 'contents.id', 'chunks.contentId')
    .select(['chunks.id', ...CHUNK_COLUMNS])
    .where('contents.projectId', '=', projectId);

/** In the order of `contentIds`, and then of the text. */
export function findChunks(db: Db, projectId: string, contentIds: readonly string[]): Promise<StoredChunk[]> {
  return chunksOf(db, projectId)
    .where(isAnyOf('contentId', contentIds))
    .orderBy(sql`array_position(${contentIds}::uuid[], content_id)`)
    .orderBy('chunks.position')
    .execute();
}

/** A chunk in a listing. Its `id` is its content's, so a cursor says which text it was made for. */
export type ListedChunk = StoredChunk & { readonly chunkId: string };

export const listChunks = (db: Db, projectId: string, contentIds: readonly string[]): Listing<ListedChunk> => ({
  rows: chunksOf(db, projectId)
    .clearSelect()
    .select(['contents.id', 'chunks.id as chunkId', ...CHUNK_COLUMNS])
    .where(isAnyOf('contentId', contentIds)),
  orderBy: 'position',
});

/** One of a reference's contents that is indexed in another language than this. */
export function findContentToReindex(
  db: Db,
  referenceId: string,
  language: string,
): Promise<Pick<Content, 'id' | 'path'> | undefined> {
  return db
    .selectFrom('contents')
    .select(['id', 'path'])
    .where('referenceId', '=', referenceId)
    .where('language', '<>', language)
    .limit(1)
    .executeTakeFirst();
}

/** `terms` holds one vector for each of the content's chunks, in order. */
export async function saveTerms(
  trx: Trx,
  contentId: string,
  language: string,
  terms: readonly string[],
): Promise<void> {
  await trx.updateTable('contents').set({ language }).where('id', '=', contentId).execute();
  let first = 0;
  for (const slice of slicesOf(terms, ({ length }) => length)) {
    await sql`
      update chunks set terms = given.terms::tsvector
      from unnest(${slice}::text[]) with ordinality as given(terms, place)
      where content_id = ${contentId} and position = ${first}::int + place::int - 1
    `.execute(trx);
    first += slice.length;
  }
}

/** What search serves of a reference, in the book's order. */
export function findPublishedChunks(db: Db, projectId: string, referenceId: string): Promise<StoredChunk[]> {
  return chunksOf(db, projectId)
    .where('contents.referenceId', '=', referenceId)
    .where('published', '=', true)
    .orderBy(IN_BOOK_ORDER)
    .orderBy('chunks.position')
    .execute();
}
