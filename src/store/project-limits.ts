import type { Db } from './database/database.ts';

export interface ProjectLimits {
  /** Across all workers. Null leaves it to the number of workers, whom projects share in turns. */
  readonly concurrentJobs: number | null;
  readonly segmentsPerRun: number;
  /** Attempts after a job's first. */
  readonly retryBudget: number;
  /** Across all API nodes. */
  readonly requestsPerMinute: number;
}

/** A limit left out stays as it is, and null restores its default. */
export type LimitChanges = { readonly [Name in keyof ProjectLimits]?: number | null };

export const DEFAULT_LIMITS: ProjectLimits = {
  concurrentJobs: null,
  segmentsPerRun: 5_000,
  retryBudget: 4,
  requestsPerMinute: 30_000,
};

export async function limitsOf(db: Db, projectId: string): Promise<ProjectLimits> {
  const row = await db.selectFrom('projectLimits').selectAll().where('projectId', '=', projectId).executeTakeFirst();
  return {
    concurrentJobs: row?.concurrentJobs ?? DEFAULT_LIMITS.concurrentJobs,
    segmentsPerRun: row?.segmentsPerRun ?? DEFAULT_LIMITS.segmentsPerRun,
    retryBudget: row?.retryBudget ?? DEFAULT_LIMITS.retryBudget,
    requestsPerMinute: row?.requestsPerMinute ?? DEFAULT_LIMITS.requestsPerMinute,
  };
}

export async function setLimits(db: Db, projectId: string, changes: LimitChanges): Promise<void> {
  const row = { ...changes, projectId };
  await db
    .insertInto('projectLimits')
    .values(row)
    .onConflict((conflict) => conflict.column('projectId').doUpdateSet(row))
    .execute();
}
