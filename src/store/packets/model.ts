import type { PageSpan } from '../../document/span.ts';
import type { Column, RowPer, TableShape } from '../../extraction/column.ts';
import type { ExtractedValue, Value } from '../../extraction/extracted-row.ts';
import type { RoutingDecision } from '../../extraction/routing/decide-route.ts';
import type { Destination, RoutingRule } from '../../extraction/routing/routing-rule.ts';

/** What makes a segment a section. Its label is the segment's title. */
export interface SectionFacts {
  readonly identifier: string | null;
  /** A person's choice, which stands in place of the rules. */
  readonly route: Destination | null;
}

/** A decision, with the revision of the section that it was made for. */
export type Routing = RoutingDecision & { readonly revision: number };

/** What a section was when its rows were extracted. */
export interface Origin {
  readonly spans: readonly PageSpan[];
  readonly routing: RoutingDecision;
}

export interface TableColumn extends Column {
  /** It stays when the column is renamed. A row's cells and sources are keyed by it. */
  readonly id: string;
}

export interface TableSchema extends TableShape {
  readonly columns: readonly TableColumn[];
  readonly description: string;
  /** The names of the columns that tell rows apart; empty where there are none. */
  readonly key: readonly string[];
  /** `columns` are this table's, and match the parent's key one for one. */
  readonly parent: { readonly tableId: string; readonly columns: readonly string[] } | null;
}

/** The configuration that a packet's run keeps to, whatever is edited meanwhile. */
export interface RunSetup {
  /** Those that were enabled. */
  readonly rules: readonly RoutingRule[];
  readonly tableRevisionIds: readonly string[];
  /** Where the file goes whole, in a run that neither splits nor routes. */
  readonly destination: Destination | null;
  readonly parentTimeoutSeconds: number;
}

/** Where a value was read. */
export type ValueSource = Omit<ExtractedValue, 'value'> & { readonly corrected?: true };

export type RowState = 'STAGED' | 'WAITING' | 'HELD' | 'ACCEPTED' | 'REJECTED';

export type Cells = Readonly<Record<string, Value | null>>;
export type Sources = Readonly<Record<string, ValueSource>>;

/** Where a row stood, in terms that hold when it is extracted again. */
export interface RowAddress {
  readonly referenceId: string;
  readonly spans: readonly PageSpan[];
  readonly position: number;
}

/** The row that a person had before them. */
export interface CorrectionSubject extends Omit<RowAddress, 'referenceId'> {
  readonly rowId: string;
  readonly rowPer: RowPer;
  readonly sources: Sources;
  /** The ids of the columns that name the document: its own key or, in a line item, its parent's. */
  readonly naming: readonly string[];
}

/** What they said of it. */
export type RowChange =
  | { readonly kind: 'VALUE'; readonly column: string; readonly name: string; readonly value: Value | null }
  | { readonly kind: 'PARENT'; readonly parent: RowAddress }
  | { readonly kind: 'REJECTION' }
  | Approval
  | Rekeying;

/** It holds for what it was given to: these values, with these doubts. */
export interface Approval {
  readonly kind: 'APPROVAL';
  readonly cells: Cells;
  readonly flags: readonly string[];
  /** The ids of the corrections that the row showed. */
  readonly unplaced: readonly string[];
  readonly withoutParent: boolean;
}

/** The row's key was corrected, and its children in the upload's other sections are to follow. */
export interface Rekeying {
  readonly kind: 'REKEYING';
  readonly from: string;
  /** The new key's values, in its order. */
  readonly to: readonly (Value | null)[];
  /** The id of the correction that changed the key. */
  readonly cause: string;
  /** Another row of the upload had the old key too, so that alone does not say whose a child is. */
  readonly contested: boolean;
}

/** A correction that may be about a row, and could not be laid on it. */
export interface Unplaced {
  readonly id: string;
  /** The id of the row's column that it would set. */
  readonly column: string | null;
  readonly note: string;
  /** It changed the key of a row that may be this one's parent. */
  readonly ofParent?: true;
}
