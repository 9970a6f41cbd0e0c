import { z } from 'zod';
import { FascicleError } from '../document/fascicle-error.ts';
import type { Failure } from '../store/model.ts';
import type { JobType } from '../store/queue/job.ts';

export const ANALYSE_RUN: JobType<{ runId: string }> = {
  name: 'analyse_run',
  payload: z.object({ runId: z.uuid() }),
};

export const INGEST_CHAPTER: JobType<{ runId: string; key: string }> = {
  name: 'ingest_chapter',
  payload: z.object({ runId: z.uuid(), key: z.string() }),
};

export const REINDEX_REFERENCE: JobType<{ referenceId: string }> = {
  name: 'reindex_reference',
  payload: z.object({ referenceId: z.uuid() }),
};

export const DISCARD_FILES: JobType<{ keys: string[] } | { prefix: string }> = {
  name: 'discard_files',
  payload: z.union([z.object({ keys: z.array(z.string()) }), z.object({ prefix: z.string() })]),
};

/** What callers are told of a failed job. The message of a fault of ours stays in the log. */
export const failureOf = (error: Error): Failure =>
  error instanceof FascicleError
    ? { code: error.code, message: error.message }
    : { code: 'INTERNAL', message: "A fault in the service outlasted every retry. The service's log has the cause." };
