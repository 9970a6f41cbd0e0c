import type { Kind } from '../catalogue.ts';
import type { Leaf } from '../leaf.ts';

/** A reason to think that a leaf starts a document or, with a negative weight, that it goes on with one. */
export interface Evidence {
  /** In log odds, so weights add up. */
  readonly weight: number;
  /** A clause about the leaf's page. */
  readonly says: string;
}

/** The document so far, which the next leaf may go on with. */
export interface Open {
  readonly first: Leaf;
  readonly last: Leaf;
  readonly length: number;
  readonly kind: Kind | undefined;
  readonly identifier: string | null;
}

/** Looks at one side of a leaf. */
export type Witness = (leaf: Leaf, open: Open) => Evidence[];

export const when = (holds: unknown, weight: number, says: string): Evidence[] => (holds ? [{ weight, says }] : []);

export const hasOtherTitle = ({ title }: Leaf, kind: Kind | undefined): boolean =>
  Boolean(title && title.kind !== kind);
