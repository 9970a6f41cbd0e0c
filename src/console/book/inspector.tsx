import { type ReactElement, useState } from 'react';
import { request } from '../api/request.ts';
import { RetryChapterDocument } from '../generated/operations.ts';
import { Badge } from '../ui/badge.tsx';
import { CommandButton, CommandList } from '../ui/commands.tsx';
import { WhyHere } from '../ui/reasons.tsx';
import { RetryNotice } from '../ui/retry-notice.tsx';
import { Segmented } from '../ui/segmented.tsx';
import { sentence } from '../ui/words.ts';
import type { Bench, chapterCommands } from './book-commands.ts';
import { ChapterFigures, ChapterPdf, ChapterText } from './chapter-content.tsx';
import { isPaged, statusOf } from './cut.ts';
import { CutFacts } from './cut-facts.tsx';

const VIEWS = [
  ['cut', 'Cut'],
  ['text', 'Text'],
  ['figures', 'Figures'],
  ['pdf', 'PDF'],
] as const;

interface InspectorProps {
  readonly bench: Bench;
  /** Null for someone who may only look. */
  readonly commands: ReturnType<typeof chapterCommands> | null;
}

function CutView({ bench: { selection }, commands }: InspectorProps): ReactElement {
  const { cut } = selection;
  const edits = commands && [commands.rename, commands.earlier, commands.later, commands.merge, commands.shift];
  return (
    <div className="scroll padded stack">
      <CutFacts cut={cut} />
      <WhyHere reasons={cut.reasons} />
      {edits && <CommandList commands={edits} />}
    </div>
  );
}

export function Inspector({ bench, commands }: InspectorProps): ReactElement {
  const { selection, direction } = bench;
  const { cut } = selection;
  const [view, setView] = useState<(typeof VIEWS)[number][0]>('cut');
  const stored = cut.ingestionStatus !== undefined;
  const retry = (): Promise<unknown> => request(RetryChapterDocument, { id: cut.id });
  return (
    <aside className="pane pane-end" aria-label="Chapter">
      <div className="inspector-head pane-title stack">
        <div className="stack tight">
          <div className="row">
            <small className="grow">
              {sentence(cut.type)} {cut.number}
            </small>
            <Badge {...statusOf(cut)} />
          </div>
          <h2 dir="auto">{cut.title}</h2>
        </div>
        {cut.error && <RetryNotice cause={cut.error.message} retry={commands !== null && retry} />}
        {stored && (
          <Segmented
            label="View"
            choices={isPaged(cut) ? VIEWS : [VIEWS[0], VIEWS[2]]}
            value={view}
            onChange={setView}
          />
        )}
      </div>
      {view === 'cut' && <CutView bench={bench} commands={commands} />}
      {view === 'text' && <ChapterText cut={cut} direction={direction} />}
      {view === 'figures' && <ChapterFigures cut={cut} onPage={(page) => selection.select(cut, page)} />}
      {view === 'pdf' && <ChapterPdf cut={cut} />}
      {stored && commands && (
        <div className="pane-foot verdicts">
          <CommandButton command={commands.reject} />
          <CommandButton command={commands.approve} variant={cut.needsReview ? 'primary' : undefined} />
        </div>
      )}
    </aside>
  );
}
