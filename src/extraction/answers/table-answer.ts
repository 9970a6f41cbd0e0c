/** What a model says that a table holds. Nothing in it is believed until it is found on the pages. */
export interface TableAnswer {
  readonly rows: readonly {
    readonly page: number | null;
    /** By column name, as the model copied them. */
    readonly values: Readonly<Record<string, string | null>>;
  }[];
  /** Why the answer is incomplete. */
  readonly flags: readonly string[];
}
