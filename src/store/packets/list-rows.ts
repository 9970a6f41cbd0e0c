import { type RawBuilder, sql } from 'kysely';
import type { PageSpan } from '../../document/span.ts';
import type { Value } from '../../extraction/extracted-row.ts';
import { allOf, isAnyOf } from '../conditions.ts';
import type { Db } from '../database/database.ts';
import { toJson } from '../json.ts';
import type { Listing } from '../listing.ts';
import { hasTraits, type ReferenceTraits } from '../references.ts';
import type { RowState } from './model.ts';
import type { Row } from './rows.ts';

export const OPERATORS = ['EQ', 'NE', 'LT', 'LTE', 'GT', 'GTE', 'CONTAINS', 'IS_NULL', 'IS_NOT_NULL'] as const;
export type Operator = (typeof OPERATORS)[number];

export interface CellCondition {
  /** Its id. */
  readonly column: string;
  readonly operator: Operator;
  readonly value: Value | null;
  readonly numeric: boolean;
}

export interface RowFilter extends ReferenceTraits {
  /** Without it, the accepted rows. */
  readonly state?: readonly RowState[] | null;
  readonly needsReview?: boolean | null;
  readonly where?: readonly CellCondition[];
}

const SIGNS = { EQ: '=', NE: 'is distinct from', LT: '<', LTE: '<=', GT: '>', GTE: '>=' };

function holds({ column, operator, value, numeric }: CellCondition): RawBuilder<unknown> {
  const cell = sql`(cells ->> (${toJson(column)}::jsonb #>> '{}'))`;
  const given = sql`(${toJson(value)}::jsonb #>> '{}')`;
  if (operator === 'IS_NULL') return sql`${cell} is null`;
  if (operator === 'IS_NOT_NULL') return sql`${cell} is not null`;
  if (operator === 'CONTAINS') return sql`strpos(lower(${cell}), lower(${given})) > 0`;
  const sign = sql.raw(SIGNS[operator]);
  // Under an earlier revision, the column may have held text.
  return numeric
    ? sql`(case when ${cell} ~ '^-?[0-9]+([.][0-9]+)?$' then ${cell}::numeric end) ${sign} ${given}::numeric`
    : sql`${cell} collate "C" ${sign} ${given}`;
}

function ofReferences(traits: ReferenceTraits): RawBuilder<unknown> | null {
  if (!traits.referenceIds && !traits.language && !traits.metadata) return null;
  return sql`reference_id in (select id from "references" where ${hasTraits(traits)})`;
}

function listWhere(db: Db, projectId: string, ...conditions: (RawBuilder<unknown> | false | null)[]): Listing<Row> {
  const rows = db.selectFrom('tableRows').selectAll().where('projectId', '=', projectId);
  return { rows: rows.where(allOf(...conditions)), orderBy: 'place' };
}

/** What the tables hold, upload by upload and in page order. */
export const listTableRows = (db: Db, projectId: string, tableId: string, filter: RowFilter): Listing<Row> =>
  listWhere(
    db,
    projectId,
    sql`table_id = ${tableId} and published`,
    filter.state ? isAnyOf('state', filter.state) : sql`state = 'ACCEPTED'`,
    filter.needsReview != null && sql`needs_review = ${filter.needsReview}`,
    ofReferences(filter),
    ...(filter.where ?? []).map(holds),
  );

const EXPORTED = [
  'id',
  'cells',
  'parentId',
  'referenceId',
  'segmentId',
  'tableRevisionId',
  'state',
  'flags',
  'unplaced',
  'problems',
] as const;

/** Its sources outweigh all the rest, so they are left out unless one of them is flagged. */
export type BriefRow = Pick<Row, (typeof EXPORTED)[number] | 'sources'> & { readonly spans: readonly PageSpan[] };

/** The same rows in their order, with no more than an export needs. */
export const briefly = ({ rows }: Listing<Row>): RawBuilder<BriefRow> => sql`
  select ${sql.join(EXPORTED.map((field) => sql.ref(`whole.${field}`)))}, origin -> 'spans' as spans,
    case when sources @? '$.*.flags[*]' then sources else '{}' end as sources
  from ${rows} as whole join contents on contents.id = content_id
  order by place, whole.id`;

/** The rows of sections or runs, or the children of rows, in whatever state and table. */
export const listRowsBy = (
  db: Db,
  projectId: string,
  by: 'segmentId' | 'runId' | 'parentId',
  ids: readonly string[],
): Listing<Row> =>
  listWhere(
    db,
    projectId,
    isAnyOf(by, ids),
    sql`state <> 'STAGED'`,
    // A run that has yet to take over must not add its items to another upload's order.
    by === 'parentId' &&
      sql`(published or run_id = (select run_id from table_rows as parent where parent.id = table_rows.parent_id))`,
  );

/** What waits for a person in the runs that can still be edited. */
export const listRowReviewQueue = (db: Db, projectId: string, traits: ReferenceTraits): Listing<Row> =>
  listWhere(
    db,
    projectId,
    sql`needs_review`,
    sql`exists (
      select from "references" join split_runs on split_runs.id = latest_run_id
      where "references".id = table_rows.reference_id and latest_run_id = table_rows.run_id
        and split_runs.state <> 'CANCELLED' and ${hasTraits(traits)}
    )`,
  );
