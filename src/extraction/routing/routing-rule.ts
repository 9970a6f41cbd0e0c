/** Where a section goes. */
export interface Destination {
  /** Null keeps the section and extracts nothing. */
  readonly tableId: string | null;
  /** The table's child tables are filled from the same pages. */
  readonly withChildren: boolean;
}

export interface RoutingRule extends Destination {
  readonly id: string;
  readonly revision: number;
  /** Unique in the project. Scores name their rule by it. */
  readonly name: string;
  readonly description: string;
  /** The labels of the sections that it is for. */
  readonly sectionTypes: readonly string[];
  /** Phrases that such a section shows. */
  readonly cues: readonly string[];
  /** The least score, from 0 to 100, at which it applies. */
  readonly threshold: number;
}

/** A score as its scorer gave it, unchecked. */
export interface GivenScore {
  readonly rule: string;
  readonly score: unknown;
}
