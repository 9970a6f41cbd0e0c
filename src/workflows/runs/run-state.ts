import type { Failure, RunKind, RunState, Tally } from '../../store/model.ts';

export interface RunFacts {
  readonly kind?: RunKind;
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

export const SEGMENT_NOUNS: Readonly<Record<RunKind, string>> = { BOOK: 'chapter', PACKET: 'section' };

/** The first line that holds wins. */
export function runState({ kind = 'BOOK', state, planClosed, analysisError, tally }: RunFacts): Verdict {
  const { unfinished, held, heldRows, waitingRows, succeeded, failed, partlyRead, segments } = tally;
  const noun = SEGMENT_NOUNS[kind];
  const counted = (count: number): string => (count === 1 ? `1 ${noun}` : `${count} ${noun}s`);
  const is = (verdict: RunState, stateReason: string | null = null): Verdict => ({ state: verdict, stateReason });

  if (isFinal(state)) return is(state);
  if (!planClosed || unfinished > 0) return is('RUNNING');
  if (held + heldRows > 0) return is('WAITING_FOR_REVIEW');
  if (waitingRows > 0) return is('RUNNING');
  if (succeeded > 0 && failed > 0) return is('PARTIALLY_SUCCEEDED', `${counted(failed)} failed.`);
  if (partlyRead > 0) return is('PARTIALLY_SUCCEEDED', `Some pages of ${counted(partlyRead)} could not be read.`);
  if (succeeded > 0) return is('SUCCEEDED');
  if (analysisError) return is('FAILED', analysisError.message);
  if (failed > 0) return is('FAILED', `${counted(failed)} failed, and none succeeded.`);
  return is('FAILED', segments > 0 ? `Every ${noun} was rejected.` : 'The file has nothing to ingest.');
}
