import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { Badge } from '../ui/badge.tsx';
import { IconButton } from '../ui/button.tsx';
import { useCommands } from '../ui/commands.tsx';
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
  const back = { key: 'ArrowLeft', label: 'Previous page', enabled: page > 1, run: () => onPage(page - 1) };
  const on = { key: 'ArrowRight', label: 'Next page', enabled: page < pageCount, run: () => onPage(page + 1) };
  useCommands([back, on]);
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
        <IconButton icon={ChevronLeft} label={back.label} disabled={!back.enabled} onClick={back.run} />
        <IconButton icon={ChevronRight} label={on.label} disabled={!on.enabled} onClick={on.run} />
      </div>
    </>
  );
}
