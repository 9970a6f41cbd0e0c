import type { ColumnType, Generated } from 'kysely';

/** The tables of migrations/0010-operations.sql. */
export interface OperationsTables {
  projectLimits: {
    projectId: string;
    concurrentJobs: number | null;
    segmentsPerRun: number | null;
    retryBudget: number | null;
    requestsPerMinute: number | null;
  };
  usage: {
    projectId: string;
    recordedAt: Generated<Date>;
    pagesRead: Generated<number>;
    pagesOcred: Generated<number>;
    pagesIngested: Generated<number>;
    pagesExtracted: Generated<number>;
    pagesRetried: Generated<number>;
    modelTokens: Generated<number>;
  };
  events: {
    serial: Generated<number>;
    id: Generated<string>;
    projectId: string;
    position: number | null;
    type: string;
    data: ColumnType<Record<string, unknown>, string, never>;
    createdAt: Generated<Date>;
  };
}
