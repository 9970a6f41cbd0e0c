import { isDeepStrictEqual } from 'node:util';
import { FascicleError } from '../../document/fascicle-error.ts';
import { found, newId } from '../../store/ids.ts';
import { findCorrectedColumns } from '../../store/packets/corrections.ts';
import {
  type DataTable,
  findNewestRevisions,
  findRevisions,
  findTableByName,
  lockConfiguration,
  removeTable,
  saveTable,
  type TableRevision,
} from '../../store/packets/data-tables.ts';
import type { TableSchema } from '../../store/packets/model.ts';
import { findRules } from '../../store/packets/routing-rules.ts';
import { hasRows } from '../../store/packets/rows.ts';
import { checkRevision, type Seen } from '../review/apply-edit.ts';
import type { Services } from '../services.ts';
import { namedSchema, validate } from '../validate.ts';
import { idsOf, schemaFrom, typesOf } from './table-schema.ts';

const MAX_TABLES = 200;

function conflict(message: string): never {
  throw new FascicleError('CONFLICT', message);
}

const keyOf = (schema: TableSchema): unknown => [idsOf(schema, schema.key), typesOf(schema, schema.key)];

const hasChildren = (id: string, tables: readonly TableRevision[]): boolean =>
  tables.some(({ schema }) => schema.parent?.tableId === id);

/** Makes a table or, with `seen`, its next revision. Rows and runs keep the revision that they have. */
export function defineTable({ db }: Services, projectId: string, given: object, seen?: Seen): Promise<DataTable> {
  const { name } = validate(namedSchema, given);
  const id = seen?.id ?? newId();
  return db.transaction().execute(async (trx) => {
    await lockConfiguration(trx, projectId);
    const tables = await findNewestRevisions(trx, projectId);
    const before = tables.find(({ tableId }) => tableId === id);
    if (seen) checkRevision('This table', seen, { id, revision: found(before, 'table').number });
    else if (tables.length >= MAX_TABLES) {
      throw new FascicleError('LIMIT_EXCEEDED', `A project has at most ${MAX_TABLES} tables. Delete one first.`);
    }
    const namesake = await findTableByName(trx, projectId, name);
    if (namesake && namesake.id !== id) conflict(`A table is already named "${name}". Choose another name.`);

    const past = {
      revisions: await findRevisions(trx, projectId, 'tableId', [id]),
      hasRows: await hasRows(trx, id),
      corrected: await findCorrectedColumns(trx, id),
    };
    const schema = schemaFrom(given, id, tables, past);
    if (before && !isDeepStrictEqual(keyOf(before.schema), keyOf(schema))) {
      if (hasChildren(id, tables))
        conflict("Other tables match this one's key, so it cannot change. Detach them first.");
      if (past.hasRows) conflict('Rows are held under this key, so it cannot change. Make a new table.');
    }
    await saveTable(trx, { id, projectId, name }, { number: (before?.number ?? 0) + 1, schema });
    return found(await findTableByName(trx, projectId, name), 'table');
  });
}

/** Only a table that nothing uses. */
export function deleteTable({ db }: Services, projectId: string, id: string): Promise<void> {
  return db.transaction().execute(async (trx) => {
    await lockConfiguration(trx, projectId);
    const tables = await findNewestRevisions(trx, projectId);
    found(
      tables.find(({ tableId }) => tableId === id),
      'table',
    );
    const rule = (await findRules(trx, projectId)).find(({ tableId }) => tableId === id);
    if (rule) conflict(`The rule "${rule.name}" routes to this table. Change or delete it first.`);
    if (hasChildren(id, tables)) conflict('This table is the parent of another. Detach or delete that one first.');
    if (await hasRows(trx, id)) conflict('This table holds rows. Delete their references, or route them elsewhere.');
    await removeTable(trx, id);
  });
}
