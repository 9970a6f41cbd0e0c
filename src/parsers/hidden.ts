export const HIDDEN_KINDS = ['sheets', 'rows', 'columns', 'cells', 'slides', 'shapes', 'text'] as const;
export type HiddenKind = (typeof HIDDEN_KINDS)[number];

/** Decides on what a file hides from its reader, and remembers the kinds that were left out. */
export class Hidden {
  readonly isIncluded: boolean;
  readonly #leftOut = new Set<HiddenKind>();

  constructor(isIncluded: boolean) {
    this.isIncluded = isIncluded;
  }

  get leftOut(): HiddenKind[] {
    return HIDDEN_KINDS.filter((kind) => this.#leftOut.has(kind));
  }

  /** Whether to leave out a hidden thing. An empty one is not worth reporting. */
  leavesOut(kind: HiddenKind, hasContent = true): boolean {
    if (!this.isIncluded && hasContent) this.#leftOut.add(kind);
    return !this.isIncluded;
  }
}
