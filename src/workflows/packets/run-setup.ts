import { z } from 'zod';
import { FascicleError } from '../../document/fascicle-error.ts';
import type { Destination } from '../../extraction/routing/routing-rule.ts';
import type { Db, Trx } from '../../store/database/database.ts';
import { found } from '../../store/ids.ts';
import {
  findNewestRevisions,
  findRevisions,
  lockConfiguration,
  type TableRevision,
} from '../../store/packets/data-tables.ts';
import type { RunSetup } from '../../store/packets/model.ts';
import { findRules } from '../../store/packets/routing-rules.ts';
import { findSetups, insertSetup } from '../../store/packets/run-setups.ts';
import type { Run } from '../../store/runs.ts';
import { validate, withoutNulls } from '../validate.ts';

export const DEFAULT_PARENT_TIMEOUT_SECONDS = 600;
const WEEK_SECONDS = 7 * 24 * 3600;

const timeoutSchema = z.object({
  parentTimeoutSeconds: z.int().min(0).max(WEEK_SECONDS).default(DEFAULT_PARENT_TIMEOUT_SECONDS),
});

export interface PacketRequest {
  /** Takes the whole file there, in place of the rules. */
  readonly destination?: Destination;
  readonly parentTimeoutSeconds?: number | null;
}

/** Freezes the project's rules and tables for a run. */
export async function takeSnapshot(trx: Trx, run: Run, request: PacketRequest): Promise<void> {
  const { projectId } = run;
  const { destination = null } = request;
  await lockConfiguration(trx, projectId);
  const tables = await findNewestRevisions(trx, projectId);
  if (destination) {
    found(
      tables.find(({ tableId }) => tableId === destination.tableId),
      'table',
    );
  }
  const setup = {
    ...validate(timeoutSchema, withoutNulls(request)),
    destination,
    rules: (await findRules(trx, projectId)).filter(({ enabled }) => enabled),
    tableRevisionIds: tables.map(({ id }) => id),
  };
  await insertSetup(trx, { runId: run.id, projectId, setup });
}

export const setupOf = async (db: Db, projectId: string, runId: string): Promise<RunSetup> =>
  found((await findSetups(db, projectId, [runId]))[0], 'run').setup;

/** The tables that a destination fills, as the run's snapshot has them, parents first. */
export async function tablesFor(
  db: Db,
  projectId: string,
  setup: RunSetup,
  { tableId, withChildren }: Destination,
): Promise<TableRevision[]> {
  if (tableId === null) return [];
  const all = await findRevisions(db, projectId, 'id', setup.tableRevisionIds);
  const table = all.find((revision) => revision.tableId === tableId);
  if (!table) {
    throw new FascicleError(
      'NOT_FOUND',
      'This run has no such table: it was made after the run started, or is deleted. Split the reference again.',
    );
  }
  const family = (parent: TableRevision): TableRevision[] => [
    parent,
    ...all.filter(({ schema }) => schema.parent?.tableId === parent.tableId).flatMap(family),
  ];
  return withChildren ? family(table) : [table];
}
