import { expect, it } from 'vitest';
import { EMPTY_TALLY } from '../../../src/store/runs.ts';
import { runState } from '../../../src/workflows/runs/run-state.ts';

it.each([
  ['CANCELLED', 'it was cancelled, whatever is left', { state: 'CANCELLED' }, { unfinished: 1 }],
  ['SUPERSEDED', 'it was superseded', { state: 'SUPERSEDED' }, { succeeded: 1 }],
  ['RUNNING', 'its plan is open', { planClosed: false }, {}],
  ['RUNNING', 'work is unfinished, even with a chapter held', { state: 'SUCCEEDED' }, { unfinished: 1, held: 1 }],
  ['WAITING_FOR_REVIEW', 'a chapter is held, even after a failure', {}, { held: 1, failed: 1 }],
  ['SUCCEEDED', 'a flag holds nothing', {}, { succeeded: 2, needingReview: 1 }],
  ['PARTIALLY_SUCCEEDED', 'some work failed', {}, { succeeded: 1, failed: 1 }],
  ['PARTIALLY_SUCCEEDED', 'pages went unread', {}, { succeeded: 1, partlyRead: 1 }],
  ['FAILED', 'all work failed', {}, { segments: 1, failed: 1 }],
  ['FAILED', 'every chapter was rejected', {}, { segments: 2 }],
  ['FAILED', 'there was nothing to process', {}, {}],
] as const)('a run is %s when %s', (state, _when, facts, counts) => {
  const verdict = runState({
    state: 'RUNNING',
    planClosed: true,
    analysisError: null,
    tally: { ...EMPTY_TALLY, ...counts },
    ...facts,
  });
  expect(verdict).toEqual({ state, stateReason: /FAILED|PARTIALLY/.test(state) ? expect.any(String) : null });
});
