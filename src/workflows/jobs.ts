import { z } from 'zod';
import { FascicleError } from '../document/fascicle-error.ts';
import { ModelUnavailable } from '../model/model.ts';
import { FULL_DISK, isFullDisk } from '../store/full-disk.ts';
import type { Failure, RunKind } from '../store/model.ts';
import type { JobType } from '../store/queue/job.ts';

export const ANALYSE_RUN: JobType<{ runId: string }> = {
  name: 'analyse_run',
  payload: z.object({ runId: z.uuid() }),
};

/** The job that does one work item. */
export type WorkJob = JobType<{ runId: string; key: string }>;

export const INGEST_CHAPTER: WorkJob = {
  name: 'ingest_chapter',
  payload: z.object({ runId: z.uuid(), key: z.string() }),
};

export const EXTRACT_SECTION: WorkJob = { ...INGEST_CHAPTER, name: 'extract_section' };

/** What is done with the segments of each kind of run. */
export const WORK = {
  BOOK: { job: INGEST_CHAPTER, destination: 'INGESTION' },
  PACKET: { job: EXTRACT_SECTION, destination: 'EXTRACTION' },
} as const satisfies Record<RunKind, unknown>;

export const SETTLE_ROWS: JobType<{ runId: string; deadline?: string }> = {
  name: 'settle_rows',
  payload: z.object({ runId: z.uuid(), deadline: z.iso.datetime().optional() }),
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
export function failureOf(error: Error): Failure {
  if (error instanceof FascicleError) return { code: error.code, message: error.message };
  if (error instanceof ModelUnavailable) return { code: 'INTERNAL', message: error.message };
  if (isFullDisk(error)) return { code: 'INTERNAL', message: FULL_DISK };
  return {
    code: 'INTERNAL',
    message: "A fault in the service outlasted every retry. The service's log has the cause.",
  };
}
