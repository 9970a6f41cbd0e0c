import type { PageSpan } from '../../document/span.ts';
import type { TableShape } from '../../extraction/column.ts';
import type { ExtractedValue } from '../../extraction/extracted-row.ts';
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

export interface TableSchema extends TableShape {
  readonly description: string;
  /** The columns that tell rows apart; empty where there are none. */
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
