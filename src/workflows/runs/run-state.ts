import type { Failure, RunState, Tally } from '../../store/model.ts';

export interface RunFacts {
  /** The state so far. */
  readonly state: RunState;
  /** Its analysis has ended, well or badly. */
  readonly planClosed: boolean;
  readonly analysisError: Failure | null;
  readonly tally: Tally;
}

export interface Verdict {
  readonly state: RunState;
  /** Why it failed, wholly or in part. */
  readonly stateReason: string | null;
}

/** Nothing can change a run in such a state. */
export const isFinal = (state: RunState): boolean => state === 'CANCELLED' || state === 'SUPERSEDED';

export const isFinished = (state: RunState): boolean => state !== 'RUNNING' && state !== 'WAITING_FOR_REVIEW';

const chapters = (count: number): string => (count === 1 ? '1 chapter' : `${count} chapters`);

/** The first line that holds wins. */
export function runState({ state, planClosed, analysisError, tally }: RunFacts): Verdict {
  const { unfinished, held, succeeded, failed, partlyRead, segments } = tally;
  const is = (verdict: RunState, stateReason: string | null = null): Verdict => ({ state: verdict, stateReason });

  if (isFinal(state)) return is(state);
  if (!planClosed || unfinished > 0) return is('RUNNING');
  if (held > 0) return is('WAITING_FOR_REVIEW');
  if (succeeded > 0 && failed > 0) return is('PARTIALLY_SUCCEEDED', `${chapters(failed)} failed.`);
  if (partlyRead > 0) return is('PARTIALLY_SUCCEEDED', `Some pages of ${chapters(partlyRead)} could not be read.`);
  if (succeeded > 0) return is('SUCCEEDED');
  if (analysisError) return is('FAILED', analysisError.message);
  if (failed > 0) return is('FAILED', `${chapters(failed)} failed, and none succeeded.`);
  return is('FAILED', segments > 0 ? 'Every chapter was rejected.' : 'The file has nothing to ingest.');
}
