import type { Leaf } from './leaf.ts';
import { look } from './witnesses/look.ts';
import { counters, identifiers } from './witnesses/numbers.ts';
import type { Evidence, Open } from './witnesses/witness.ts';
import { closing, opening, runningOn } from './witnesses/wording.ts';

/** All that speaks for and against a leaf starting a document, the weightiest first. */
export const evidenceFor = (leaf: Leaf, open: Open): Evidence[] =>
  [counters, identifiers, opening, closing, runningOn, look]
    .flatMap((witness) => witness(leaf, open))
    .sort((a, b) => Math.abs(b.weight) - Math.abs(a.weight));
