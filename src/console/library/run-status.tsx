import type { ReactElement } from 'react';
import type { ReadingFragment, RunStatusFragment } from '../generated/operations.ts';
import { Badge, type Status } from '../ui/badge.tsx';
import { Meter } from '../ui/meter.tsx';
import { count } from '../ui/words.ts';

export const readingLabel = ({ stage, done, total }: ReadingFragment): string =>
  `${stage === 'OCR' ? 'OCR' : 'Reading'} ${done} of ${total}`;

export const isPacket = (run: RunStatusFragment): boolean => run.kind === 'PACKET';

/** A cancelled or superseded run takes no more edits. */
export const isOpen = ({ state }: RunStatusFragment): boolean => state !== 'CANCELLED' && state !== 'SUPERSEDED';

function statusOf(run: RunStatusFragment | null): Status {
  if (!run) return { tone: 'plain', label: 'Not split' };
  const { state, progress, counts } = run;
  switch (state) {
    case 'RUNNING':
      if (counts.total === 0) return { tone: 'busy', label: progress ? readingLabel(progress) : 'Splitting' };
      return {
        tone: 'busy',
        label: `${isPacket(run) ? 'Extracting' : 'Ingesting'} ${counts.succeeded} of ${counts.total}`,
      };
    case 'WAITING_FOR_REVIEW':
      return { tone: 'warn', label: `${counts.needingReview} to review` };
    case 'SUCCEEDED':
      return counts.needingReview
        ? { tone: 'warn', label: `Ready, ${counts.needingReview} to review` }
        : { tone: 'good', label: 'Ready' };
    case 'PARTIALLY_SUCCEEDED':
      return { tone: 'bad', label: counts.failed ? `${counts.failed} failed` : 'Pages unread' };
    case 'FAILED':
      return { tone: 'bad', label: 'Failed' };
    case 'CANCELLED':
      return { tone: 'plain', label: 'Cancelled' };
    case 'SUPERSEDED':
      return { tone: 'plain', label: 'Superseded' };
  }
}

export const RunBadge = ({ run }: { run: RunStatusFragment | null }): ReactElement => <Badge {...statusOf(run)} />;

export function RunMeter({ run: { progress, counts } }: { run: RunStatusFragment }): ReactElement {
  const { total, succeeded, held, failed } = counts;
  if (total === 0) return <Meter shares={{ busy: progress?.total ? progress.done / progress.total : 0 }} />;
  return <Meter shares={{ good: succeeded / total, warn: held / total, bad: failed / total }} />;
}

export function contentsOf(run: (RunStatusFragment & { totalChapters: number }) | null): string | null {
  if (!run?.counts.total) return null;
  return isPacket(run) ? count(run.counts.total, 'section') : count(run.totalChapters, 'chapter');
}
