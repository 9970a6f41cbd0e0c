import { type RawBuilder, type Selectable, type SqlBool, sql } from 'kysely';
import { SLICE_CHARACTERS, slicesOf } from '../document/slices.ts';
import { isAnyOf } from './conditions.ts';
import type { Db, Trx } from './database/database.ts';
import { insertRows } from './insert-rows.ts';
import type { Tables } from './tables.ts';

export type Content = Selectable<Tables['contents']>;
export type ContentFiles = Pick<Content, 'id' | 'segmentId' | 'path' | 'filesBlobKey' | 'pdfSize' | 'assets'>;
export type SizedContent = ContentFiles & { readonly markdownBytes: number };
export type ChunkRow = Selectable<Tables['chunks']>;

export type DeletedContent = Pick<
  Content,
  'referenceId' | 'runId' | 'segmentId' | 'published' | 'filesBlobKey' | 'origin'
>;

const FILE_COLUMNS = ['id', 'segmentId', 'path', 'filesBlobKey', 'pdfSize', 'assets'] as const;

/** While an edit's results wait for each other, a segment has two contents. */
const IS_NEWEST = sql<SqlBool>`not exists (
  select from contents as newer where newer.segment_id = contents.segment_id and newer.revision > contents.revision
)`;

export const IN_BOOK_ORDER = sql`(select (position, id) from segments where segments.id = contents.segment_id)`;

/** Short chapters take one statement together. Long ones go in parts, so that no statement takes long to write out. */
export async function insertContents(
  trx: Trx,
  contents: readonly Content[],
  chunks: readonly ChunkRow[],
): Promise<void> {
  if (contents.length === 0) return;
  const isLong = ({ markdown }: Content): boolean => markdown.length > SLICE_CHARACTERS;
  const insert = insertRows(
    'contents',
    contents.map((content) => (isLong(content) ? { ...content, markdown: '' } : content)),
  );
  const [first, ...rest] = slicesOf(chunks, ({ text, terms }) => text.length + terms.length);
  await (first ? sql`with content as (${insert}) ${insertRows('chunks', first)}` : insert).execute(trx);
  for (const slice of rest) await insertRows('chunks', slice).execute(trx);
  for (const { id, markdown } of contents.filter(isLong))
    await trx.updateTable('contents').set({ markdown }).where('id', '=', id).execute();
}

/** Of each segment's newest content. */
export function findContentFiles(db: Db, projectId: string, segmentIds: readonly string[]): Promise<SizedContent[]> {
  return db
    .selectFrom('contents')
    .select(FILE_COLUMNS)
    .select(sql<number>`octet_length(markdown)`.as('markdownBytes'))
    .where('projectId', '=', projectId)
    .where(isAnyOf('segmentId', segmentIds))
    .where(IS_NEWEST)
    .execute();
}

export function findMarkdown(
  db: Db,
  projectId: string,
  contentIds: readonly string[],
): Promise<Pick<Content, 'id' | 'markdown'>[]> {
  return db
    .selectFrom('contents')
    .select(['id', 'markdown'])
    .where('projectId', '=', projectId)
    .where(isAnyOf('id', contentIds))
    .execute();
}

/** Of any project: for an id that the service made or signed itself. */
export function findContent(db: Db, id: string): Promise<ContentFiles | undefined> {
  return db.selectFrom('contents').select(FILE_COLUMNS).where('id', '=', id).executeTakeFirst();
}

/** Whether a reference serves any chapter or section. */
export async function hasPublishedContents(db: Db, referenceId: string): Promise<boolean> {
  const published = db
    .selectFrom('contents')
    .select('id')
    .where('referenceId', '=', referenceId)
    .where('published', '=', true);
  return Boolean(await published.limit(1).executeTakeFirst());
}

/** What search serves of a reference, in the book's order. */
export function findPublishedContents(db: Db, projectId: string, referenceId: string): Promise<ContentFiles[]> {
  return db
    .selectFrom('contents')
    .select(FILE_COLUMNS)
    .where('projectId', '=', projectId)
    .where('referenceId', '=', referenceId)
    .where('published', '=', true)
    .where('origin', 'is', null)
    .orderBy(IN_BOOK_ORDER)
    .execute();
}

/** The run's served contents that a newer one, which their chapter already shows, waits to replace. */
export function findOvertakenContents(db: Db, runId: string): Promise<Pick<Content, 'segmentId' | 'revision'>[]> {
  return db
    .selectFrom('contents')
    .select(['segmentId', 'revision'])
    .where('runId', '=', runId)
    .where('published', '=', true)
    .where('origin', 'is', null)
    .where(({ not }) => not(IS_NEWEST))
    .execute();
}

/** Picks out contents to delete. */
export type ContentCondition = RawBuilder<SqlBool>;

export const contentsOf = {
  reference: (id: string): ContentCondition => sql`contents.reference_id = ${id}`,
  run: (id: string): ContentCondition => sql`contents.run_id = ${id}`,
  unpublished: (runId: string): ContentCondition => sql`contents.run_id = ${runId} and not published`,
  rejected: (runId: string): ContentCondition => sql`contents.run_id = ${runId} and review_state = 'REJECTED'`,
  outdated: (runId: string): ContentCondition =>
    sql`contents.run_id = ${runId} and contents.revision < segments.work_revision`,
};

export async function deleteContents(trx: Trx, projectId: string, which: ContentCondition): Promise<DeletedContent[]> {
  const { rows } = await sql<DeletedContent>`
    delete from contents using segments
    where contents.project_id = ${projectId} and segments.id = segment_id and ${which}
    returning contents.reference_id, contents.run_id, segment_id, published, files_blob_key, origin
  `.execute(trx);
  return rows;
}

/** Returns those that were not yet published. */
export function publishContents(trx: Trx, runId: string): Promise<Pick<Content, 'segmentId' | 'revision'>[]> {
  return trx
    .updateTable('contents')
    .set({ published: true })
    .where('runId', '=', runId)
    .where('published', '=', false)
    .returning(['segmentId', 'revision'])
    .execute();
}
