import { RotateCw } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { useAction } from '../api/hooks.ts';
import { request } from '../api/request.ts';
import { useRole } from '../api/viewer.ts';
import { RetryRunDocument, type RunStatusFragment } from '../generated/operations.ts';
import { Notice } from '../ui/badge.tsx';
import { Button } from '../ui/button.tsx';
import { Reasons } from '../ui/screen.tsx';
import { count } from '../ui/words.ts';
import { isOpen } from './run-status.tsx';

export function Unplaced({ entries }: { entries: readonly string[] }): ReactElement | null {
  if (entries.length === 0) return null;
  return (
    <Notice tone="warn">
      <details className="unplaced">
        <summary>{count(entries.length, 'entry', 'entries')} of the contents could not be placed</summary>
        <Reasons reasons={entries} />
      </details>
    </Notice>
  );
}

interface RunNoticesProps {
  readonly run: RunStatusFragment & { readonly failedEntries: readonly string[] };
  /** An earlier run is still the one that is served. */
  readonly replacing: boolean;
}

export function RunNotices({ run, replacing }: RunNoticesProps): ReactElement {
  const { mutate, isPending } = useAction();
  const failure = run.error?.message ?? run.stateReason;
  const retriable = useRole('REVIEWER') && isOpen(run) && (run.error !== null || run.counts.failed > 0);
  const retry = (
    <Button
      icon={RotateCw}
      disabled={isPending}
      onClick={() => mutate(() => request(RetryRunDocument, { id: run.id }))}
    >
      Retry what failed
    </Button>
  );
  return (
    <>
      {failure && (
        <Notice tone="bad" action={retriable && retry}>
          {failure}
        </Notice>
      )}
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
