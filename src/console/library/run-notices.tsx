import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { request } from '../api/request.ts';
import { useRole } from '../api/viewer.ts';
import { Unplaced } from '../book/unplaced.tsx';
import { RetryRunDocument, type RunStatusFragment } from '../generated/operations.ts';
import { Notice } from '../ui/notice.tsx';
import { RetryNotice } from '../ui/retry-notice.tsx';
import { count } from '../ui/words.ts';
import { isOpen } from './run-status.tsx';

interface RunNoticesProps {
  readonly run: RunStatusFragment & { readonly failedEntries: readonly string[] };
  /** An earlier run is still the one that is served. */
  readonly replacing: boolean;
}

export function RunNotices({ run, replacing }: RunNoticesProps): ReactElement {
  const failure = run.error?.message ?? run.stateReason;
  const retriable = useRole('REVIEWER') && isOpen(run) && (run.error !== null || run.counts.failed > 0);
  const retry = (): Promise<unknown> => request(RetryRunDocument, { id: run.id });
  return (
    <>
      {failure && <RetryNotice cause={failure} label="Retry what failed" retry={retriable && retry} />}
      {replacing && (
        <Notice tone="plain">The earlier results are served until this run has finished without a failure.</Notice>
      )}
      {run.counts.heldRows > 0 && (
        <Notice
          tone="warn"
          action={
            <Link className="button" to="/review?of=rows">
              Review rows
            </Link>
          }
        >
          {count(run.counts.heldRows, 'row is', 'rows are')} held for review.
        </Notice>
      )}
      <Unplaced entries={run.failedEntries} />
    </>
  );
}
