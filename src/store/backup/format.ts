import { z } from 'zod';

/*
 * A backup is a gzipped tar of these entries. It holds rows as text and never the database's own files, so it restores
 * into either kind of database and any version of it.
 */

/** The first entry. */
export const MANIFEST = 'manifest.json';
/** Followed by a blob's key. */
export const FILES = 'files/';
/** Followed by any name. Each holds one batch of one table's rows. */
export const ROWS = 'rows/';
export const JOBS = 'jobs.json';

export const manifestSchema = z.object({
  format: z.literal('fascicle-backup-1'),
  createdAt: z.string(),
  migrations: z.array(z.string()),
});

export const batchSchema = z.object({
  table: z.string(),
  columns: z.array(z.string()),
  rows: z.array(z.array(z.string().nullable())),
});

export const jobsSchema = z.array(
  z.object({
    task: z.string(),
    slot: z.string().nullable(),
    runAt: z.coerce.date().nullable(),
    envelope: z.object({ projectId: z.string(), retries: z.number(), payload: z.unknown() }),
  }),
);

export type Manifest = z.infer<typeof manifestSchema>;
export type Batch = z.infer<typeof batchSchema>;

export interface BackupSummary {
  rows: number;
  files: number;
}
