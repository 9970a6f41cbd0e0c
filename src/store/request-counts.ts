import { sql } from 'kysely';
import type { Db } from './database/database.ts';

/**
 * Adds requests to a project's count, which leaks away at the allowed rate and may hold a minute's worth. Returns 0 or,
 * where they do not fit and were not counted, the seconds until they will.
 */
export async function countRequests(db: Db, projectId: string, count: number, perMinute: number): Promise<number> {
  const perSecond = sql`${perMinute / 60}::float8`;
  const level = sql`${count}::int + greatest(0,
    least(counts.level, ${perMinute}::int) - greatest(0, date_part('epoch', now() - counts.counted_at)) * ${perSecond})`;
  const { rows } = await sql<{ seconds: number }>`
    with counted as (
      insert into request_counts as counts values (${projectId}, ${count}::int, now())
      on conflict (project_id) do update set level = ${level}, counted_at = greatest(now(), counts.counted_at)
      where ${level} <= ${perMinute}::int
      returning 0 as seconds
    )
    select coalesce((select seconds from counted), greatest(1, (
      select ceil((${level} - ${perMinute}::int) / ${perSecond}) from request_counts as counts where project_id = ${projectId}
    ))) as seconds`.execute(db);
  return rows[0]?.seconds ?? 0;
}
