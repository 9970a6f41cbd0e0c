import type { TableShape } from '../extraction/column.ts';
import type { ExtractedTable } from '../extraction/extracted-row.ts';
import type { PageText } from '../extraction/page-text.ts';

/** A section type or a routing rule, as the model is told of it. */
export interface Choice {
  readonly name: string;
  readonly description: string;
}

export interface ModelControl {
  readonly signal?: AbortSignal;
  /** Called after each answer, also one that is then refused. */
  readonly onTokens: (tokens: number) => Promise<void>;
}

export interface PageGroup {
  /** The name of one of the types, or `other`; with no types given, the model's own word. */
  readonly label: string;
  /** Physical, one-based and ascending. */
  readonly pages: readonly number[];
  /** Found on the group's pages. */
  readonly identifier: string | null;
  readonly confidence: number;
  readonly reasons: readonly string[];
  /** What failed a check. Any flag asks for review. */
  readonly flags: readonly string[];
}

export interface RuleScores {
  /** As the model gave them: routing judges unknown and repeated rules, and scores that are no number in range. */
  readonly scores: readonly { readonly rule: string; readonly score: unknown }[];
  /** What failed a check. Any flag asks for review. */
  readonly flags: readonly string[];
}

/**
 * The operator's language model. A bad answer never rejects: it comes back flagged. An endpoint that is down, slow or
 * busy rejects with a plain error, which is worth a retry; one that refuses the request, with a `FascicleError`.
 */
export interface Model {
  readonly name: string;
  /** Every page given is in exactly one group. */
  groupPages(pages: readonly PageText[], types: readonly Choice[], control: ModelControl): Promise<PageGroup[]>;
  scoreRules(pages: readonly PageText[], rules: readonly Choice[], control: ModelControl): Promise<RuleScores>;
  /** One result for each table, in their order. */
  extract(pages: readonly PageText[], tables: readonly TableShape[], control: ModelControl): Promise<ExtractedTable[]>;
}
