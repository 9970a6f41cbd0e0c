import type { Evidence, Setting } from '../evidence/evidence.ts';
import { labelEvidence } from '../evidence/label-evidence.ts';
import { listingEvidence } from '../evidence/listing-evidence.ts';
import { lookEvidence } from '../evidence/look-evidence.ts';
import { rankEvidence } from '../evidence/rank-evidence.ts';
import { spreadEvidence } from '../evidence/spread-evidence.ts';
import type { Label } from '../label.ts';
import { withoutMatter } from '../structure/matter.ts';
import { type Series, usualKind } from './start.ts';

export interface WeighedSeries extends Series {
  /** The kind of label that most of its starts have. */
  readonly kind: Label['kind'] | null;
  readonly evidence: readonly Evidence[];
  readonly score: number;
}

/** Weighs a series as the book's chapters, leaving aside the preface and index that may share its style. */
export function weighSeries(series: Series, setting: Setting): WeighedSeries | null {
  const starts = withoutMatter(series.starts, setting.book.lexicon);
  if (starts.length === 0) return null;
  const kind = usualKind(starts);
  const evidence = [
    ...labelEvidence(starts, kind),
    ...listingEvidence(starts, setting),
    ...lookEvidence({ ...series, starts }, setting),
    ...rankEvidence(starts, setting),
    ...spreadEvidence(starts, setting),
  ].filter(({ weight }) => weight !== 0);
  const score = evidence.reduce((sum, { weight }) => sum + weight, 0);
  return { origin: series.origin, starts, kind, evidence, score };
}
