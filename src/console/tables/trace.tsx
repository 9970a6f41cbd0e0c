import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { useApi } from '../api/use-api.ts';
import { useRole } from '../api/viewer.ts';
import { TraceDocument } from '../generated/operations.ts';
import { addressOf, nameOf } from '../packets/section.ts';
import { BoxMark, PageView } from '../pages/page-view.tsx';
import { usePdf } from '../pages/use-pdf.ts';
import { Badge } from '../ui/badge.tsx';
import { IconButton } from '../ui/button.tsx';
import { Notice } from '../ui/notice.tsx';
import { Reasons } from '../ui/reasons.tsx';
import { Loaded } from '../ui/states.tsx';
import { facts } from '../ui/words.ts';
import { type Cell, rowStatus, type TracedRow, textOf } from './row.ts';
import { RowEdits } from './row-edits.tsx';

function Origin({ row, column, onClose }: { row: TracedRow; column: string; onClose?(): void }): ReactElement {
  const { reference, section, routing, schemaRevision, run, flags, duplicateOf } = row;
  const source = row.sources.find((candidate) => candidate.column === column);
  const page = source?.page ?? row.pages[0]?.start ?? 1;
  const pdf = usePdf(reference.fileUrl);
  const { splitter, number } = run.splitterVersion;
  return (
    <>
      <div className="trace-head stack tight">
        <div className="row">
          <h2 className="grow clip">
            <bdi className="muted">{column}</bdi> <bdi>{textOf(row.values[column]) || 'none'}</bdi>
          </h2>
          <Badge {...rowStatus(row)} />
          {onClose && <IconButton icon={X} label="Close" onClick={onClose} />}
        </div>
        <p>
          {source?.corrected && 'Corrected by a person. '}
          {source?.page ? (
            <>
              Printed as{' '}
              <q>
                <bdi>{source.text}</bdi>
              </q>{' '}
              on page {page} of{' '}
            </>
          ) : (
            'Not found in '
          )}
          <Link to={addressOf(reference, section)}>
            <bdi>{reference.title}</bdi>
          </Link>
        </p>
        <small>
          {facts(
            `${nameOf(section)}${source?.sectionPage ? `, its page ${source.sectionPage}` : ''}`,
            routing.rule ? `Rule ${routing.rule.name}` : 'Routed by a person',
            splitter && `${splitter.name}, version\u00a0${number}`,
            `Table\u00a0revision\u00a0${schemaRevision.number}`,
            row.parent && `Belongs to a row of ${row.parent.table.name}`,
          )}
        </small>
        {flags.length > 0 && (
          <Notice
            tone={row.needsReview ? 'warn' : 'plain'}
            action={
              duplicateOf && (
                <Link className="button" to={addressOf(duplicateOf.reference, duplicateOf.section)}>
                  See the first
                </Link>
              )
            }
          >
            <Reasons reasons={flags} plain />
          </Notice>
        )}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
      <div className="page-well" tabIndex={0}>
        <PageView pdf={pdf} page={page}>
          {(size) => source?.box && <BoxMark key={`${row.id} ${column}`} box={source.box} size={size} />}
        </PageView>
      </div>
    </>
  );
}

/** One value of a row, on the page that it was read from. */
export function Trace({ cell: { rowId, column }, onClose }: { cell: Cell; onClose?(): void }): ReactElement {
  const query = useApi(TraceDocument, { id: rowId }, { keepPrevious: true });
  const reviewer = useRole('REVIEWER');
  return (
    <aside className="pane pane-end trace" data-closable={onClose !== undefined} aria-label="Source of the value">
      <Loaded query={query}>
        {({ row }) => (
          <>
            <Origin row={row} column={column} onClose={onClose} />
            {reviewer && <RowEdits row={row} column={column} stale={row.id !== rowId} />}
          </>
        )}
      </Loaded>
    </aside>
  );
}
