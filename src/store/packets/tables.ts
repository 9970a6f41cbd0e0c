import type { Generated } from 'kysely';
import type { Json, Owned } from '../tables.ts';
import type {
  Cells,
  CorrectionSubject,
  RowAddress,
  RowChange,
  RowState,
  RunSetup,
  Sources,
  TableSchema,
  Unplaced,
} from './model.ts';

export interface PacketTables {
  dataTables: Owned & { name: string; createdAt: Generated<Date> };
  tableRevisions: Owned & { tableId: string; number: number; schema: Json<TableSchema>; createdAt: Generated<Date> };
  routingRules: RoutingRulesTable;
  runSetups: { runId: string; projectId: string; setup: Json<RunSetup> };
  tableRows: TableRowsTable;
  rowCorrections: RowCorrectionsTable;
}

interface RowCorrectionsTable extends Owned {
  referenceId: string;
  tableId: string;
  subject: Json<CorrectionSubject>;
  change: Json<RowChange>;
  keyName: string;
  createdAt: Date;
}

interface RoutingRulesTable extends Owned {
  name: string;
  description: string;
  sectionTypes: Json<readonly string[]>;
  cues: Json<readonly string[]>;
  tableId: string | null;
  withChildren: boolean;
  threshold: number;
  enabled: boolean;
  revision: number;
}

interface TableRowsTable extends Owned {
  referenceId: string;
  runId: string;
  segmentId: string;
  contentId: string;
  tableId: string;
  tableRevisionId: string;
  position: number;
  /** A number too long for JavaScript's, by which rows are listed. */
  place: string;
  cells: Json<Cells>;
  sources: Json<Sources>;
  flags: Json<readonly string[]>;
  key: string | null;
  parentTableId: string | null;
  parentKey: string | null;
  verdict: 'APPROVED' | 'REJECTED' | null;
  chosenParent: Json<RowAddress | null>;
  unplaced: Json<readonly Unplaced[]>;
  revision: number;
  published: boolean;
  stale: boolean;
  state: RowState;
  parentId: string | null;
  duplicateOfId: string | null;
  problems: Json<readonly string[]>;
  needsReview: boolean;
  waitUntil: Date | null;
  timedOut: boolean;
  servedRevision: number | null;
}
