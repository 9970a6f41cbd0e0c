import type { PageUsage } from '../../engine/engine.ts';
import type { Analysis } from '../../store/model.ts';
import type { Plan } from '../review/plan.ts';

/** What the analysis of a book or a packet gives its run. */
export interface Findings {
  readonly plan: Plan;
  readonly analysis: Analysis;
  readonly reading: Uint8Array;
  readonly usage: PageUsage;
  /** Lays what people did to an old plan over a fresh one. */
  keepCorrections(fresh: Plan, old: Plan): Plan;
}
