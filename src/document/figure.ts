/** A picture of a chapter. The Markdown refers to it by `name`. */
export interface Figure {
  readonly name: string;
  readonly contentType: string;
  /** Where it first stands, and its caption there. A format without pages has no page. */
  readonly page: number | null;
  readonly caption: string | null;
  readonly bytes: Uint8Array;
}

/** Whether it is the picture of a formula that could not be read. */
export const showsFormula = ({ name }: Pick<Figure, 'name'>): boolean => /^page-\d+-formula-/.test(name);
