import type { TableAnswer } from '../extraction/answers/table-answer.ts';
import type { TableShape } from '../extraction/column.ts';
import type { PageText } from '../extraction/page-text.ts';

export interface ModelOptions {
  readonly url: string;
  readonly name: string;
  readonly key: string | null;
  readonly timeoutMs: number;
  /** The most page text in one request. */
  readonly maxCharacters: number;
}

/** The endpoint is down, slow or busy. Trying again later may help. */
export class ModelUnavailable extends Error {
  override readonly name = 'ModelUnavailable';
}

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
 * busy rejects with `ModelUnavailable`; one that refuses the request, with a `FascicleError`.
 */
export interface Model {
  /** Every page given is in exactly one group. */
  groupPages(pages: readonly PageText[], types: readonly Choice[], control: ModelControl): Promise<PageGroup[]>;
  scoreRules(pages: readonly PageText[], rules: readonly Choice[], control: ModelControl): Promise<RuleScores>;
  /** The engine checks the answer against the pages. */
  answerTable(pages: readonly PageText[], table: TableShape, control: ModelControl): Promise<TableAnswer>;
}
