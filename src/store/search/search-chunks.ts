import { type RawBuilder, sql } from 'kysely';
import { chunksOf, type StoredChunk } from '../chunks.ts';
import { allOf, isAnyOf } from '../conditions.ts';
import type { Db } from '../database/database.ts';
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

/** Chunks that match in one way, and what that adds to their score. */
interface Tier {
  readonly query: string;
  readonly bonus: RawBuilder<unknown>;
}

/**
 * Only this many chunks of each tier are ranked, so a common word costs no more in a large library than in a small
 * one. The narrow tiers see to it that the best chunks are among them.
 */
const TIER_SIZE = 300;

/** For the text, (unused), run-on words and headings. */
const WEIGHTS = '{0.4, 0, 0, 1}';

const NO_BONUS = sql`0`;
/** More than any rank, so a quotation's source comes first. */
const PHRASE_BONUS = sql`1`;
const RARITY_BONUS = sql`1 / ln(2 + count(*) over ()::float8)`;

/** Each set of tiers is tried only where those before it found nothing. */
function attemptsFor({ phrase, exact, everyTopic, everyWord, eachWord }: SearchQuery): Tier[][] {
  const phrases = phrase ? [{ query: phrase, bonus: PHRASE_BONUS }] : [];
  if (exact && phrase) return [phrases];
  const strict = [...phrases, { query: everyTopic, bonus: NO_BONUS }, { query: everyWord, bonus: NO_BONUS }];
  return eachWord.length > 1 ? [strict, eachWord.map((query) => ({ query, bonus: RARITY_BONUS }))] : [strict];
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
  const query = parseSearchQuery(text, filter.language);
  if (!query) return [];
  const { referenceIds, language, metadata, segmentIds } = filter;
  const wanted = allOf(
    sql`chunks.project_id = ${projectId} and published`,
    segmentIds && sql`segment_id in (${withLessons(segmentIds)})`,
    (referenceIds || language || metadata) &&
      sql`reference_id in (select id from "references" where project_id = ${projectId} and ${hasTraits(filter)})`,
  );
  // ts_rank averages over terms, most of which are of other languages than the chunk's.
  const scale = query.terms.length / query.eachWord.length;
  const rank = sql`ts_rank(${WEIGHTS}::float4[], terms, ${query.terms.join('|')}::tsquery) * ${scale}::float8`;
  const matchesOf = (tier: Tier): RawBuilder<unknown> => sql`
    select *, ${tier.bonus} as bonus from (
      select content_id, position, ${rank} as rank
      from chunks join contents on contents.id = content_id
      where terms @@ ${tier.query}::tsquery and ${wanted}
      limit ${TIER_SIZE}
    ) as matches`;

  for (const tiers of attemptsFor(query)) {
    // The page is cut here, not in SQL: a page past the end must not pass for a search that found nothing.
    const { rows } = await sql<StoredChunk & { score: number }>`
      select chunk.*, score from (
        select content_id, position, sum(bonus) + max(rank) / (1 + max(rank)) as score
        from (${sql.join(tiers.map(matchesOf), sql` union all `)}) as tiers
        group by content_id, position
        order by score desc, content_id, position
        limit ${offset + limit}
      ) as best join ${chunksOf(db, projectId)} as chunk using (content_id, position)
      order by score desc, content_id, position
    `.execute(db);
    if (rows.length > 0) return rows.slice(offset).map((row) => ({ ...row, words: query.words }));
  }
  return [];
}
