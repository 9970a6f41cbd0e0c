import { isDeepStrictEqual } from 'node:util';
import { type ExtractedRow, type ExtractedTable, plainValuesOf } from '../../extraction/extracted-row.ts';
import type { Content } from '../../store/contents.ts';
import type { Trx } from '../../store/database/database.ts';
import { newId } from '../../store/ids.ts';
import { findRevisions, type TableRevision } from '../../store/packets/data-tables.ts';
import type { Origin, TableSchema } from '../../store/packets/model.ts';
import { findEditedRows, lockRows, type Row, saveRows } from '../../store/packets/rows.ts';
import type { Run } from '../../store/runs.ts';
import { placeOf } from './place-of.ts';
import { keysOf } from './row-keys.ts';

type Contents = Pick<Row, 'cells' | 'sources' | 'flags' | 'verdict' | 'revision'>;

const UNJUDGED = {
  stale: true,
  state: 'STAGED',
  chosenParentId: null,
  parentId: null,
  duplicateOfId: null,
  problems: [],
  needsReview: false,
  waitUntil: null,
  timedOut: false,
  servedRevision: null,
} as const;

const NOTHING = { value: null, text: null, page: null, box: null, flags: [] };

/** Where no rows were found and that is in doubt, an empty one carries the doubt to a person. */
function rowsOf({ rows, flags }: ExtractedTable, { columns }: TableSchema): readonly ExtractedRow[] {
  if (rows.length > 0 || flags.length === 0) return rows;
  return [{ values: Object.fromEntries(columns.map(({ name }) => [name, NOTHING])), flags }];
}

const contentsOf = (row: ExtractedRow): Contents => ({
  cells: plainValuesOf(row),
  sources: Object.fromEntries(Object.entries(row.values).map(([name, { value: _value, ...source }]) => [name, source])),
  flags: row.flags,
  verdict: null,
  revision: 1,
});

const typeOf = (table: TableRevision | undefined, name: string): string | undefined =>
  table?.schema.columns.find((column) => column.name === name)?.type;

/** What a person did to a row holds for a fresh one that was read from the same print. */
function keepingEdits(fresh: Contents, edited: Row | undefined, sameType: (name: string) => boolean): Contents {
  const shared = Object.keys(fresh.sources).filter((name) => edited?.sources[name]);
  if (!edited || shared.some((name) => edited.sources[name]?.text !== fresh.sources[name]?.text)) return fresh;
  const corrected = shared.filter((name) => edited.sources[name]?.corrected && sameType(name));
  const pick = <T>(record: Readonly<Record<string, T>>): Record<string, T> =>
    Object.fromEntries(Object.entries(record).filter(([name]) => corrected.includes(name)));
  const cells = { ...fresh.cells, ...pick(edited.cells) };
  const stands = edited.verdict === 'REJECTED' || isDeepStrictEqual([cells, fresh.flags], [edited.cells, edited.flags]);
  const sources = { ...fresh.sources, ...pick(edited.sources) };
  return { cells, sources, flags: fresh.flags, verdict: stands ? edited.verdict : null, revision: 2 };
}

/** Stores a section's rows, to be judged when its run is settled. */
export async function writeRows(
  trx: Trx,
  run: Run,
  content: Pick<Content, 'id' | 'segmentId' | 'published'> & { readonly origin: Origin },
  tables: readonly TableRevision[],
  extracted: readonly ExtractedTable[],
): Promise<void> {
  const { id: contentId, segmentId, published, origin } = content;
  const { id: runId, projectId, referenceId } = run;
  await lockRows(trx, projectId);
  const earlier = await findEditedRows(trx, segmentId, run.correctionsRunId, origin.spans);
  const edited = new Map(earlier.map((row) => [`${row.tableId}:${row.position}`, row]));
  const revisionIds = earlier.map((row) => row.tableRevisionId);
  const revisions = earlier.length > 0 ? await findRevisions(trx, projectId, 'id', revisionIds) : [];
  const rows = tables.flatMap((table, index) =>
    rowsOf(extracted[index] ?? { rows: [], flags: [] }, table.schema).map((row, position): Row => {
      const old = edited.get(`${table.tableId}:${position}`);
      const oldTable = revisions.find(({ id }) => id === old?.tableRevisionId);
      const contents = keepingEdits(contentsOf(row), old, (name) => typeOf(oldTable, name) === typeOf(table, name));
      return {
        ...{ id: newId(), projectId, referenceId, runId, segmentId, contentId, published, position },
        ...{ tableId: table.tableId, tableRevisionId: table.id, place: placeOf(referenceId, origin.spans, position) },
        ...contents,
        ...keysOf(table, contents.cells),
        ...UNJUDGED,
      };
    }),
  );
  await saveRows(trx, rows);
}
