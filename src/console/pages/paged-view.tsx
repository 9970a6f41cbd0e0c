import type { ReactElement } from 'react';
import { Badge } from '../ui/badge.tsx';
import { useCommands } from '../ui/commands.tsx';
import { pageTurns, TurnButtons } from './page-turns.tsx';
import { PageView } from './page-view.tsx';
import type { Pdf } from './use-pdf.ts';

interface PagedViewProps {
  readonly pdf: Pdf;
  readonly page: number;
  readonly pageCount: number;
  readonly note: string | null;
  onPage(page: number): void;
}

/** One page at a time, turned by its buttons or the arrow keys. */
export function PagedView({ pdf, page, pageCount, note, onPage }: PagedViewProps): ReactElement {
  const turns = pageTurns(page, pageCount, 'ltr', onPage);
  useCommands(turns);
  return (
    <>
      <div className="page-well">
        <PageView pdf={pdf} page={page} />
      </div>
      <div className="pane-foot">
        <strong className="numeric">
          Page {page} of {pageCount}
        </strong>
        {note && <Badge tone="plain" label={note} />}
        <span className="grow" />
        <TurnButtons turns={turns} />
      </div>
    </>
  );
}
