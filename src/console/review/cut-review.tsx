import { Check, CircleSlash, Merge, Minus, Pencil, Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Link } from 'react-router';
import { useAction } from '../api/use-action.ts';
import { useRole } from '../api/viewer.ts';
import { firstPlace, isPaged, topOf } from '../book/cut.ts';
import { CutFacts } from '../book/cut-facts.tsx';
import { NamingDialog } from '../book/naming-dialog.tsx';
import { readChapters } from '../book/read-chapters.ts';
import { runEditor } from '../book/run-editor.ts';
import type { ReviewQueueQuery } from '../generated/operations.ts';
import type { Pdf } from '../pages/use-pdf.ts';
import { type Command, CommandButton, CommandList, useCommands } from '../ui/commands.tsx';
import { directionOf } from '../ui/languages.ts';
import { Notice } from '../ui/notice.tsx';
import { Reasons } from '../ui/reasons.tsx';
import { sentence } from '../ui/words.ts';
import { BothSides } from './both-sides.tsx';
import { QueueSteps } from './queue-steps.tsx';
import type { Queue } from './use-queue.ts';

export type DoubtfulCut = ReviewQueueQuery['reviewQueue']['nodes'][number];

/** One doubtful cut. Its start can be tried on other pages, and is moved only when it is approved there. */
export function CutReview({
  cut,
  queue,
  pdf,
}: {
  cut: DoubtfulCut;
  queue: Queue<DoubtfulCut>;
  pdf: Pdf;
}): ReactElement {
  const { reference, run, position } = cut;
  const editor = runEditor(run);
  const { mutate, isPending } = useAction();
  const ready = useRole('REVIEWER') && !isPending;
  const [page, setPage] = useState(firstPlace(cut));
  const [renaming, setRenaming] = useState(false);
  const moved = page !== firstPlace(cut);
  const movable = ready && isPaged(cut) && position > 0;

  async function mergeBack(): Promise<void> {
    const { cuts } = await readChapters(run.id);
    const previous = cuts[cuts.findIndex(({ id }) => id === cut.id) - 1];
    if (previous) await editor.merge(previous, cut);
  }

  const approve: Command = {
    key: 'a',
    label: moved ? 'Move and approve' : 'Approve',
    icon: Check,
    enabled: ready,
    run: () => mutate(() => (moved ? editor.move(cut, topOf(page)) : editor.judge([cut], 'approve'))),
  };
  const edits: Command[] = [
    { key: '[', label: 'Begin earlier', icon: Minus, enabled: movable && page > 2, run: () => setPage(page - 1) },
    {
      key: ']',
      label: 'Begin later',
      icon: Plus,
      enabled: movable && page < (cut.pageEnd ?? 0),
      run: () => setPage(page + 1),
    },
    { key: 'r', label: 'Rename', icon: Pencil, enabled: ready, run: () => setRenaming(true) },
    {
      key: 'm',
      label: 'Merge with previous',
      icon: Merge,
      enabled: ready && position > 0,
      run: () => mutate(mergeBack),
    },
    {
      key: 'x',
      label: 'Reject',
      icon: CircleSlash,
      enabled: ready,
      run: () => mutate(() => editor.judge([cut], 'reject')),
    },
  ];
  useCommands([approve, ...edits]);

  return (
    <div className="review">
      {isPaged(cut) ? (
        <BothSides pdf={pdf} page={page} y={moved ? null : cut.yStart} direction={directionOf(reference.language)} />
      ) : (
        <div className="sides-missing">
          <p className="muted">This file has no pages. Open it to see the cut among its headings.</p>
        </div>
      )}
      <aside className="pane pane-end" aria-label="Cut">
        <QueueSteps queue={queue} />
        <div className="scroll padded stack">
          <div className="stack tight pane-title">
            <Link to={`/library/${reference.id}?chapter=${encodeURIComponent(cut.id)}`} className="clip" dir="auto">
              {reference.title}
            </Link>
            <small>
              {sentence(cut.type)} {cut.number}
            </small>
            <h2 dir="auto">{cut.title}</h2>
          </div>
          {cut.reasons.length > 0 && (
            <Notice tone={cut.reviewState === 'FLAGGED' ? 'warn' : 'plain'}>
              <Reasons reasons={cut.reasons} />
            </Notice>
          )}
          <CutFacts cut={cut} />
          <CommandList commands={edits} />
        </div>
        <div className="pane-foot verdicts">
          <CommandButton command={approve} variant="primary" />
        </div>
      </aside>
      {renaming && (
        <NamingDialog
          title="Rename"
          submit="Save"
          initial={cut}
          onClose={() => setRenaming(false)}
          onSubmit={(naming) => editor.rename(cut, naming)}
        />
      )}
    </div>
  );
}
