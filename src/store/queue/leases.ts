import { type RawBuilder, sql } from 'kysely';
import type { Db } from '../database/database.ts';

/*
 * graphile-worker leaves a dead worker's job locked for four hours. Here a lock is a lease that its worker renews.
 * These statements read the library's own tables, so its version is pinned.
 */

/** The job was under way when a process died. Once is most likely chance, so it runs again at once, like any other. */
const WITNESS = 'witness';
/** It has happened twice, so from now on the job waits until it can run with no other beside it. */
export const SUSPECT = 'suspect';
/** The job is running with no other beside it: if the process dies now, the job is to blame. */
const ALONE = 'alone';

const JOBS = sql`graphile_worker._private_jobs`;

export async function renewLeases(db: Db, jobIds: readonly string[]): Promise<void> {
  if (jobIds.length === 0) return;
  await sql`update ${JOBS} set locked_at = now() where id = any(${jobIds}::bigint[]) and locked_at is not null`.execute(
    db,
  );
}

/** A job that was taken back has a new id. */
export async function isStillHeld(db: Db, jobId: string): Promise<boolean> {
  return (await sql`select from ${JOBS} where id = ${jobId}`.execute(db)).rows.length > 0;
}

export async function markAlone(db: Db, jobId: string, alone: boolean): Promise<void> {
  const flags = alone ? sql`flags || jsonb_build_object(${ALONE}::text, true)` : sql`flags - ${ALONE}::text`;
  await sql`update ${JOBS} set flags = ${flags} where id = ${jobId}`.execute(db);
}

/** Takes back the jobs whose leases have lapsed, and returns how many. Only one that ran alone loses its attempt. */
export function recoverJobs(db: Db, leaseMs: number): Promise<number> {
  const lapsed = sql`now() - ${leaseMs} * interval '1 millisecond'`;
  return requeue(
    db,
    // Nobody could renew while the database was down.
    sql`locked_at <= ${lapsed} and pg_postmaster_start_time() <= ${lapsed}`,
    sql`attempts = attempts - case when flags ? ${ALONE} then 0 else 1 end,
      flags = (coalesce(flags, '{}') - ${ALONE}::text)
        || jsonb_build_object(case when flags ? ${WITNESS} then ${SUSPECT}::text else ${WITNESS}::text end, true),
      last_error = 'The process stopped while it worked on this.'`,
  );
}

/** Hands a job back unfinished, at no cost to its budget. */
export async function returnJob(db: Db, jobId: string): Promise<void> {
  await requeue(db, sql`id = ${jobId}`, sql`attempts = attempts - 1, flags = flags - ${ALONE}::text`);
}

/** The library frees a finished job's slot only after its worker has looked for more work, and gone to sleep. */
export async function finishNow(db: Db, jobId: string): Promise<void> {
  await freeSlots(db, sql`delete from ${JOBS} where id = ${jobId}`);
}

/** A retry has had its turn in the queue: when it is due, it goes first. */
export async function promoteRetries(db: Db): Promise<void> {
  await sql`update ${JOBS} set priority = -1 where is_available and attempts > 0 and priority = 0`.execute(db);
}

/** The job gets a new id. A worker completes by id alone, and one that was only paused must not remove the rerun. */
function requeue(db: Db, condition: RawBuilder<unknown>, changes: RawBuilder<unknown>): Promise<number> {
  return freeSlots(
    db,
    sql`update ${JOBS} set id = default, locked_at = null, locked_by = null, ${changes} where ${condition}`,
  );
}

async function freeSlots(db: Db, change: RawBuilder<unknown>): Promise<number> {
  const { rows } = await sql`
    with changed as (${change} returning job_queue_id), freed as (
      update graphile_worker._private_job_queues set locked_at = null, locked_by = null
      where id in (select job_queue_id from changed)
    )
    select from changed`.execute(db);
  return rows.length;
}
