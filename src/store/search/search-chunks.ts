import { type RawBuilder, type SqlBool, sql } from 'kysely';
import { chunksOf, type StoredChunk } from '../chunks.ts';
import { allOf, isAnyOf } from '../conditions.ts';
import type { Db } from '../database/database.ts';
import { PLAN_EACH_TIME } from '../database/embedded/prepared-statements.ts';
import { hasTraits, type ReferenceTraits } from '../references.ts';
import { parseSearchQuery, type SearchQuery } from './search-query.ts';

export interface SearchFilter extends ReferenceTraits {
  readonly segmentIds?: readonly string[] | null;
}

export interface Hit extends StoredChunk {
  readonly score: number;
  /** The words of the query. */
  readonly words: readonly string[];
}

/** Chunks that match in some ways, each way a tier. All of a stage's hits come before the next stage's. */
interface Stage {
  readonly tiers: readonly string[];
  /** What a chunk is ranked by. A rank adds less than 1 to the score. */
  readonly terms: readonly string[];
  /** What each tier that holds a chunk adds to its score. */
  readonly tierBonus?: RawBuilder<unknown>;
  readonly bonus: number;
  /** Only for when no stage before it found anything. */
  readonly lastResort?: boolean;
}

/** What all the stages of one search share. */
interface Search {
  readonly db: Db;
  readonly projectId: string;
  readonly query: SearchQuery;
  readonly wanted: RawBuilder<unknown>;
  /** How many hits are needed, from the best on. */
  readonly count: number;
}

/**
 * Only this many chunks of each tier are ranked, so a common word costs no more in a large library than in a small
 * one. The narrow tiers see to it that the best chunks are among them.
 */
const TIER_SIZE = 300;

/** For the text, (unused), run-on words and headings. */
const WEIGHTS = '{0.4, 0, 0, 1}';

const RARITY_BONUS = sql`1 / ln(2 + count(*) over ()::float8)`;

function* stagesOf(query: SearchQuery): Generator<Stage> {
  const { phrase, exact, everyTopic, everyWord, everyForm, eachWord, terms, formTerms } = query;
  if (phrase) yield { tiers: [phrase], terms, bonus: 2 };
  if (phrase && exact) return;
  yield { tiers: [everyTopic, everyWord], terms, bonus: 1 };
  if (exact) return;
  if (everyForm) yield { tiers: [everyForm], terms: formTerms, bonus: 0 };
  if (eachWord.length > 1) yield { tiers: eachWord, terms, tierBonus: RARITY_BONUS, bonus: 0, lastResort: true };
}

/** Each language costs every search its terms, so those of no chapter are left out. It is one step in the index each. */
async function languagesOf(db: Db, projectId: string): Promise<string[]> {
  const next = (after: RawBuilder<unknown>): RawBuilder<unknown> =>
    sql`select min(language) from contents where project_id = ${projectId} and language > ${after}`;
  const { rows } = await sql<{ tag: string }>`
    with recursive tags (tag) as (
      ${next(sql`''`)} union all select (${next(sql`tag`)}) from tags where tag is not null
    )
    select tag from tags where tag is not null`.execute(db);
  return rows.map(({ tag }) => tag);
}

const withLessons = (segmentIds: readonly string[]): RawBuilder<unknown> => sql`
  select inner_segments.id from segments join segments as inner_segments using (run_id)
  where ${isAnyOf('segments.id', segmentIds)} and segments.id in (inner_segments.id, inner_segments.parent_id)`;

/** The published chunks that best match a text, best first. */
export async function searchChunks(
  db: Db,
  projectId: string,
  text: string,
  filter: SearchFilter,
  { offset, limit }: { readonly offset: number; readonly limit: number },
): Promise<Hit[]> {
  const query = parseSearchQuery(text, filter.language ? [filter.language] : await languagesOf(db, projectId));
  if (!query) return [];
  const search = { db, projectId, query, wanted: conditionOf(projectId, filter), count: offset + limit };
  const hits = new Map<string, Hit>();
  for (const stage of stagesOf(query)) {
    if (hits.size >= search.count || (stage.lastResort && hits.size > 0)) break;
    for (const row of await bestOfStage(stage, search)) {
      const key = `${row.contentId} ${row.position}`;
      if (!hits.has(key)) hits.set(key, { ...row, words: query.words });
    }
  }
  return [...hits.values()].slice(offset, offset + limit);
}

async function bestOfStage(
  stage: Stage,
  { db, projectId, query, wanted, count }: Search,
): Promise<Omit<Hit, 'words'>[]> {
  // ts_rank averages over terms, most of which are of other languages than the chunk's.
  const scale = stage.terms.length / query.eachWord.length;
  const rank = sql`ts_rank(${WEIGHTS}::float4[], terms, ${stage.terms.join('|')}::tsquery) * ${scale}::float8`;
  const matchesOf = (tier: string): RawBuilder<unknown> => sql`
    select *, ${stage.tierBonus ?? sql`0`} as bonus from (
      select content_id, position, ${rank} as rank from chunks
      where terms @@ ${tier}::tsquery and ${wanted}
      limit ${TIER_SIZE}
    ) as matches`;
  const { rows } = await sql<Omit<Hit, 'words'>>`
    ${sql.raw(PLAN_EACH_TIME)}
    select chunk.*, score from (
      select content_id, position, ${stage.bonus}::int + sum(bonus) + max(rank) / (1 + max(rank)) as score
      from (${sql.join(stage.tiers.map(matchesOf), sql` union all `)}) as tiers
      group by content_id, position
      order by score desc, content_id, position
      limit ${count}
    ) as best join ${chunksOf(db, projectId)} as chunk using (content_id, position)
    order by score desc, content_id, position
  `.execute(db);
  return rows;
}

function conditionOf(projectId: string, filter: SearchFilter): RawBuilder<unknown> {
  const { referenceIds, language, metadata, segmentIds } = filter;
  const ofContents = (condition: RawBuilder<unknown>): RawBuilder<SqlBool> =>
    sql`content_id in (select id from contents where ${condition})`;
  return allOf(
    // Few contents are unpublished, and a join with all the others would read them all.
    sql`project_id = ${projectId} and not exists (select from contents where id = content_id and not published)`,
    segmentIds && ofContents(sql`segment_id in (${withLessons(segmentIds)})`),
    (referenceIds || language || metadata) &&
      ofContents(
        sql`reference_id in (select id from "references" where project_id = ${projectId} and ${hasTraits(filter)})`,
      ),
  );
}
