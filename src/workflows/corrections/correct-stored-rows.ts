import { isDeepStrictEqual } from 'node:util';
import type { Trx } from '../../store/database/database.ts';
import { findCorrectionsSince, type RowCorrection } from '../../store/packets/corrections.ts';
import { findContentRows, lockRows, type Row, saveRows } from '../../store/packets/rows.ts';
import { findRunOrigins } from '../../store/packets/sections.ts';
import type { Run } from '../../store/runs.ts';
import { reconsider } from '../rows/settle-rows.ts';
import { layCorrections } from './apply-corrections.ts';
import { bySection } from './section-rows.ts';

/** Stores the rows that have changed, each as a new revision, and has what depends on their keys judged again. */
export async function saveCorrected(
  trx: Trx,
  run: Run,
  before: readonly Row[],
  after: readonly Row[],
  named: ReadonlySet<string> = new Set(),
): Promise<[before: Row, after: Row][]> {
  const olds = new Map(before.map((row) => [row.id, row]));
  const changed = after.flatMap((row): [Row, Row][] => {
    const old = olds.get(row.id);
    if (!old || (!named.has(row.id) && isDeepStrictEqual(old, row))) return [];
    return [[old, { ...row, revision: old.revision + 1, stale: true }]];
  });
  await saveRows(
    trx,
    changed.map(([, row]) => row),
  );
  const keys = changed.flatMap(([old, row]) => (old.key === row.key ? [] : [old.key ?? [], row.key ?? []].flat()));
  await reconsider(trx, run.projectId, keys, run.id);
  return changed;
}

/** Lays corrections over a run's served rows or, with `published` false, over those that wait to replace them. */
export async function correctStoredRows(
  trx: Trx,
  run: Run,
  published: boolean,
  corrections: readonly RowCorrection[],
): Promise<void> {
  const contents = await findRunOrigins(trx, run.id, published);
  if (contents.length === 0) return;
  const rows = await findContentRows(
    trx,
    contents.map(({ id }) => id),
  );
  const sections = await bySection(trx, run.projectId, rows);
  await saveCorrected(
    trx,
    run,
    rows,
    sections.flatMap((section) => layCorrections(section, corrections)),
  );
}

/** Gives a run what people corrected in a newer one that will not take over. Says whether there was any. */
export async function inheritCorrections(trx: Trx, run: Run): Promise<boolean> {
  const corrections = await findCorrectionsSince(trx, run.referenceId, run.id);
  if (corrections.length === 0) return false;
  await lockRows(trx, run.projectId);
  await correctStoredRows(trx, run, true, corrections);
  return true;
}
