import { type ReactElement, type ReactNode, useState } from 'react';
import type { SectionFragment } from '../generated/operations.ts';
import { PagedView } from '../pages/paged-view.tsx';
import type { Pdf } from '../pages/use-pdf.ts';
import type { Cell } from '../tables/row.ts';
import { Trace } from '../tables/trace.tsx';
import { Facts } from '../ui/facts.tsx';
import { Name } from '../ui/name.tsx';
import { Reasons, WhyHere } from '../ui/reasons.tsx';
import { percent } from '../ui/words.ts';
import { destinationOf, firstPage, hasPage, pagesOf, statusOf } from './section.ts';
import { SectionEdits } from './section-edits.tsx';
import { SectionRows } from './section-rows.tsx';
import { SectionTitle } from './section-title.tsx';

interface SectionViewProps {
  readonly section: SectionFragment;
  readonly runId: string;
  readonly pdf: Pdf;
  readonly pageCount: number;
  readonly editable: boolean;
  /** Shown above the section. */
  readonly children?: ReactNode;
}

/** A section with its route and its rows, beside its pages, or beside the page of the value that was picked. */
export function SectionView({ section, runId, pdf, pageCount, editable, children }: SectionViewProps): ReactElement {
  const { routing, reasons, pdfUrl } = section;
  const [page, setPage] = useState(firstPage(section));
  const [cell, setCell] = useState<Cell | null>(null);
  const scores = routing?.scores
    .filter(({ score }) => score !== 0)
    .map(({ rule, score }) => `${rule} ${score ?? 'invalid'}`);
  return (
    <div className="split">
      <section className="pane" aria-label="Section">
        {children}
        <div className="scroll padded stack">
          <SectionTitle section={section} status={statusOf(section)} />
          <Facts
            items={{
              Pages: (
                <>
                  {pagesOf(section)}
                  {pdfUrl && (
                    <>
                      {' '}
                      ·{' '}
                      <a href={pdfUrl} target="_blank" rel="noreferrer">
                        Its own PDF
                      </a>
                    </>
                  )}
                </>
              ),
              Route: routing && (
                <>
                  <Name>{destinationOf(section)}</Name>
                  <Reasons reasons={[routing.reason]} plain />
                </>
              ),
              Scores: scores?.join(', '),
              Confidence: percent(section.confidence),
              'Unread pages': section.unreadPages.join(', '),
            }}
          />
          <SectionRows section={section} selected={cell} onSelect={setCell} />
          <WhyHere reasons={reasons} />
        </div>
        <SectionEdits section={section} runId={runId} page={page} editable={editable} keys={cell === null} />
      </section>
      {cell ? (
        <Trace cell={cell} onClose={() => setCell(null)} />
      ) : (
        <aside className="pane pane-end" aria-label="Page">
          <PagedView
            pdf={pdf}
            page={page}
            pageCount={pageCount}
            onPage={setPage}
            note={hasPage(section, page) ? null : 'Not in this section'}
          />
        </aside>
      )}
    </div>
  );
}
