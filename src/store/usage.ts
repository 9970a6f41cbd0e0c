import { sql } from 'kysely';
import type { Db } from './database/database.ts';

export const METERS = [
  'pagesRead',
  'pagesOcred',
  'pagesIngested',
  'pagesExtracted',
  'pagesRetried',
  'modelTokens',
] as const;

export type Usage = Readonly<Record<(typeof METERS)[number], number>>;

/** From `since`, and up to but not including `until`. */
export interface Period {
  readonly since?: Date | null;
  readonly until?: Date | null;
}

export async function recordUsage(db: Db, projectId: string, usage: Partial<Usage>): Promise<void> {
  if (!METERS.some((meter) => usage[meter])) return;
  await db
    .insertInto('usage')
    .values({ ...usage, projectId })
    .execute();
}

/** Sums the rows from before `cutoff` into one for each project and quarter of an hour, which fits every time zone's days. */
export async function compactUsage(db: Db, cutoff: Date): Promise<void> {
  const quarter = sql`date_bin('15 minutes', recorded_at, timestamptz 'epoch')`;
  const meters = METERS.map((meter) => sql.ref(meter));
  await sql`
    with old as (delete from usage where recorded_at < ${cutoff} and recorded_at <> ${quarter} returning *)
    insert into usage (project_id, recorded_at, ${sql.join(meters)})
    select project_id, ${quarter}, ${sql.join(meters.map((meter) => sql`sum(${meter})`))} from old group by 1, 2`.execute(
    db,
  );
}

/** One project's usage or, with null, that of all. */
export async function totalUsage(db: Db, projectId: string | null, { since, until }: Period = {}): Promise<Usage> {
  let query = db
    .selectFrom('usage')
    .select(METERS.map((meter) => sql<number>`coalesce(sum(${sql.ref(meter)}), 0)`.as(meter)));
  if (projectId) query = query.where('projectId', '=', projectId);
  if (since) query = query.where('recordedAt', '>=', since);
  if (until) query = query.where('recordedAt', '<', until);
  return query.executeTakeFirstOrThrow();
}
