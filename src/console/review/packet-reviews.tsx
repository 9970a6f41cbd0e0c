import { type ReactElement, useState } from 'react';
import { Link } from 'react-router';
import { useRole } from '../api/viewer.ts';
import type { RowQueueQuery, SectionQueueQuery } from '../generated/operations.ts';
import { addressOf } from '../packets/section.ts';
import { SectionView } from '../packets/section-view.tsx';
import { usePdf } from '../pages/use-pdf.ts';
import { type Cell, columnsOf } from '../tables/row.ts';
import { RowsTable } from '../tables/rows-table.tsx';
import { Trace } from '../tables/trace.tsx';
import { QueueSteps } from './queue-steps.tsx';
import type { Queue } from './use-queue.ts';

type Section = SectionQueueQuery['sectionReviewQueue']['nodes'][number];
type Row = RowQueueQuery['rowReviewQueue']['nodes'][number];

export function SectionReview({ section, queue }: { section: Section; queue: Queue<Section> }): ReactElement {
  const { reference, run } = section;
  const pdf = usePdf(reference.fileUrl);
  const editable = useRole('REVIEWER');
  return (
    <SectionView
      key={section.id}
      section={section}
      runId={run.id}
      pdf={pdf}
      pageCount={reference.pageCount ?? 0}
      editable={editable}
    >
      <QueueSteps queue={queue}>
        <Link to={addressOf(reference, section)}>
          <bdi>{reference.title}</bdi>
        </Link>
      </QueueSteps>
    </SectionView>
  );
}

export function RowReview({ row, queue }: { row: Row; queue: Queue<Row> }): ReactElement {
  const [picked, pick] = useState<Cell | null>(null);
  const doubted = row.sources.find(({ flags }) => flags.length > 0) ?? row.sources[0];
  const cell = picked?.rowId === row.id ? picked : { rowId: row.id, column: doubted?.column ?? '' };
  return (
    <div className="split">
      <div className="pane">
        <QueueSteps queue={queue}>
          <Link to={`/tables/${row.table.id}`}>
            <bdi>{row.table.name}</bdi>
          </Link>
        </QueueSteps>
        <div className="scroll">
          <RowsTable columns={columnsOf(row)} rows={[row]} selected={cell} onSelect={pick} />
        </div>
      </div>
      <Trace cell={cell} />
    </div>
  );
}
