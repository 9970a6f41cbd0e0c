import { sql } from 'kysely';
import type { Db } from '../database/database.ts';
import type { NewJob } from './enqueue.ts';

export interface JobCount {
  readonly task: string;
  readonly state: 'waiting' | 'running' | 'retrying';
  readonly count: number;
}

export async function countJobs(db: Db): Promise<JobCount[]> {
  const { rows } = await sql<JobCount>`
    select task_identifier as task, count(*),
      case when locked_at is not null then 'running' when attempts > 0 then 'retrying' else 'waiting' end as state
    from graphile_worker.jobs group by task, state`.execute(db);
  return rows;
}

/** Every job that has not finished, in its order and as it would be queued again. One that takes turns has no time. */
export async function unfinishedJobs(db: Db): Promise<NewJob[]> {
  const { rows } = await sql<NewJob>`
    select task_identifier as task, payload as envelope, queue_name as slot,
      case when jobs.flags ? (payload->>'projectId') then null else jobs.run_at end as run_at
    from graphile_worker.jobs join graphile_worker._private_jobs using (id) order by jobs.run_at`.execute(db);
  return rows;
}
