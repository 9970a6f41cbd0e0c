import type { ExtractedRow, ExtractedTable } from '../../extraction/extracted-row.ts';
import type { Content } from '../../store/contents.ts';
import type { Trx } from '../../store/database/database.ts';
import { newId } from '../../store/ids.ts';
import { findCorrectionsSince } from '../../store/packets/corrections.ts';
import type { TableRevision } from '../../store/packets/data-tables.ts';
import type { Origin, TableSchema } from '../../store/packets/model.ts';
import { lockRows, type Row, saveRows } from '../../store/packets/rows.ts';
import type { Run } from '../../store/runs.ts';
import { layCorrections } from '../corrections/apply-corrections.ts';
import { readAlike } from '../corrections/find-subject.ts';
import { idsOf } from '../tables/table-schema.ts';
import { placeOf } from './place-of.ts';
import { keyOf, parentColumnsOf, parentKeyOf } from './row-keys.ts';

type Contents = Pick<Row, 'cells' | 'sources' | 'flags'>;

const UNTOUCHED = {
  revision: 1,
  verdict: null,
  chosenParent: null,
  unplaced: [],
  stale: true,
  state: 'STAGED',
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
const rowsOf = ({ rows, flags }: ExtractedTable): readonly ExtractedRow[] =>
  rows.length > 0 || flags.length === 0 ? rows : [{ values: {}, flags }];

function contentsOf({ values, flags }: ExtractedRow, { columns }: TableSchema): Contents {
  const read = columns.map(({ id, name }) => [id, values[name] ?? NOTHING] as const);
  return {
    cells: Object.fromEntries(read.map(([id, { value }]) => [id, value])),
    sources: Object.fromEntries(read.map(([id, { value: _value, ...source }]) => [id, source])),
    flags,
  };
}

/** The row of a section that stands for the whole document. */
interface Head {
  readonly row: Row;
  readonly table: TableRevision;
}

/** A line that does not say whose it is, or says it by the same print, takes that from its own section's parent. */
function namingHead(line: Contents, table: TableRevision, head: Head): Contents {
  if (Object.values(line.cells).every((value) => value === null)) return line;
  const [cells, sources] = [{ ...line.cells }, { ...line.sources }];
  const key = idsOf(head.table.schema, head.table.schema.key);
  for (const [i, id] of parentColumnsOf(table).entries()) {
    const source = head.row.sources[key[i] ?? ''];
    if (!source || (cells[id] !== null && !readAlike(sources[id], source))) continue;
    cells[id] = head.row.cells[key[i] ?? ''] ?? null;
    // The parent carries the doubts, and its lines wait for it.
    sources[id] = { ...source, flags: [] };
  }
  return { ...line, cells, sources };
}

/** Stores a section's rows with the upload's corrections laid over them, to be judged when its run is settled. */
export async function writeRows(
  trx: Trx,
  run: Run,
  content: Pick<Content, 'id' | 'segmentId' | 'published'> & { readonly origin: Origin },
  tables: readonly TableRevision[],
  extracted: readonly ExtractedTable[],
): Promise<void> {
  const { id: contentId, segmentId, published } = content;
  const { spans } = content.origin;
  const { id: runId, projectId, referenceId } = run;
  const heads = new Map<string | undefined, Head>();
  // Parents come first.
  const rows = tables.flatMap((table, index) => {
    const { tableId, schema } = table;
    const head = heads.get(schema.parent?.tableId);
    return rowsOf(extracted[index] ?? { rows: [], flags: [] }).map((read, position): Row => {
      const contents = head ? namingHead(contentsOf(read, schema), table, head) : contentsOf(read, schema);
      const id = newId();
      const row = {
        ...{ id, projectId, referenceId, runId, segmentId, contentId, published, position },
        ...{ tableId, tableRevisionId: table.id, place: placeOf(referenceId, spans, position) },
        ...contents,
        key: keyOf(table, { id, ...contents }),
        parentTableId: schema.parent?.tableId ?? null,
        parentKey: head ? head.row.key : parentKeyOf(table, contents.cells),
        ...UNTOUCHED,
      };
      if (schema.rowPer === 'DOCUMENT') heads.set(tableId, { row, table });
      return row;
    });
  });
  await lockRows(trx, projectId);
  const corrections = await findCorrectionsSince(trx, referenceId, run.correctionsSince);
  await saveRows(trx, layCorrections({ spans, tables, rows }, corrections));
}
