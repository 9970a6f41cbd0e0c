import { randomInt } from 'node:crypto';
import { type RawBuilder, sql } from 'kysely';
import type { Db } from '../database/database.ts';
import { limitsOf } from '../project-limits.ts';
import type { Envelope, JobType } from './job.ts';

/** The budget that counts is the envelope's. The queue's own is left high, so that a spent job still gets to give up. */
const QUEUE_ATTEMPTS = 1_000;

/** Turns are counted in microseconds from the first of these. No real time lies between the two. */
const FIRST_TURN = sql`timestamptz '2000-01-01 00:00Z'`;
const END_OF_TURNS = sql`timestamptz '2001-01-01 00:00Z'`;

export interface NewJob {
  readonly task: string;
  readonly envelope: Envelope;
  /** Jobs that share a slot run one at a time. */
  readonly slot?: string | null;
  /** It does not start before this. */
  readonly runAt?: Date | null;
}

/** Queues a project's work under its limits. The jobs exist once the transaction commits, and not otherwise. */
export async function enqueue<Payload>(
  trx: Db,
  projectId: string,
  type: JobType<Payload>,
  payloads: readonly Payload[],
): Promise<void> {
  if (payloads.length === 0) return;
  const { concurrentJobs, retryBudget } = await limitsOf(trx, projectId);
  const firstSlot = randomInt(concurrentJobs ?? 1);
  const jobs = payloads.map((payload, index) => ({
    task: type.name,
    envelope: { projectId, retries: retryBudget, payload },
    slot: concurrentJobs === null ? null : `${projectId}:${(firstSlot + index) % concurrentJobs}`,
  }));
  await addJobs(trx, jobs, projectId);
}

/** Queues a job for later. It takes none of the project's turns. */
export async function enqueueAt<Payload>(
  trx: Db,
  projectId: string,
  type: JobType<Payload>,
  payload: Payload,
  runAt: Date,
): Promise<void> {
  const { retryBudget } = await limitsOf(trx, projectId);
  await addJobs(trx, [{ task: type.name, envelope: { projectId, retries: retryBudget, payload }, runAt }]);
}

/** Holds the project's waiting jobs to its limits as they are now. */
export async function applyLimits(trx: Db, projectId: string): Promise<void> {
  const { concurrentJobs, retryBudget } = await limitsOf(trx, projectId);
  await sql`
    insert into graphile_worker._private_job_queues (queue_name)
    select ${projectId} || ':' || generate_series(0, ${concurrentJobs}::int - 1) on conflict do nothing`.execute(trx);
  await sql`
    update graphile_worker._private_jobs as jobs
    set job_queue_id = slots.id, payload = jsonb_set(payload::jsonb, '{retries}', to_jsonb(${retryBudget}::int))::json
    from (
      select id, row_number() over (order by run_at) % ${concurrentJobs}::int as slot
      from graphile_worker._private_jobs where is_available and flags ? ${projectId}
    ) as waiting
    left join graphile_worker._private_job_queues as slots on queue_name = ${projectId} || ':' || slot
    where jobs.id = waiting.id and jobs.is_available`.execute(trx);
}

/** With `turnsOf`, the jobs take that project's next turns. Without, they join the end of the queue. */
export async function addJobs(trx: Db, jobs: readonly NewJob[], turnsOf?: string): Promise<void> {
  if (jobs.length === 0) return;
  await sql`
    select count(*) from graphile_worker.add_jobs(array(
      select (
        job->>'task', job->'envelope', job->>'slot', ${turnsOf ? lastTurn(turnsOf) : sql`(job->>'runAt')::timestamptz`} + n * interval '1 microsecond',
        ${sql.lit(QUEUE_ATTEMPTS)}, null, 0, ${turnsOf ? [turnsOf] : null}::text[]
      )::graphile_worker.job_spec
      from json_array_elements(${JSON.stringify(jobs)}::json) with ordinality as jobs(job, n)
    ))`.execute(trx);
}

/**
 * Workers take the job with the earliest `run_at`, so a time in the past serves as a ticket number. A project's new jobs
 * follow its own waiting ones or, where it has none, the head of the queue: one book is not stuck behind a hundred.
 * The clock has no part in it, since a millisecond between two transactions would be worth a thousand turns.
 */
function lastTurn(projectId: string): RawBuilder<Date> {
  return sql`(
    select coalesce(
      max(run_at) filter (where is_available and flags ? ${projectId}),
      min(run_at) filter (where is_available),
      max(run_at),
      ${FIRST_TURN}
    )
    from graphile_worker._private_jobs where run_at < ${END_OF_TURNS}
  )`;
}
