import { Check, CircleSlash, Pencil, X } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Link } from 'react-router';
import { seen, useAction, useApi } from '../api/hooks.ts';
import { request } from '../api/request.ts';
import { useRole } from '../api/viewer.ts';
import {
  ApproveRowDocument,
  CorrectRowDocument,
  RejectRowDocument,
  TraceDocument,
  type TraceQuery,
} from '../generated/operations.ts';
import { nameOf } from '../packets/section.ts';
import { BoxMark, PageView } from '../pages/page-view.tsx';
import { usePdf } from '../pages/use-pdf.ts';
import { Badge, Notice } from '../ui/badge.tsx';
import { IconButton } from '../ui/button.tsx';
import { type Command, CommandButton, useCommands } from '../ui/commands.tsx';
import { FormDialog } from '../ui/dialog.tsx';
import { Input } from '../ui/fields.tsx';
import { Reasons } from '../ui/screen.tsx';
import { Loaded } from '../ui/states.tsx';
import { facts } from '../ui/words.ts';
import { type Cell, rowStatus, textOf } from './rows-table.tsx';

type Row = TraceQuery['row'];

function RowEdits({ row, column, stale }: { row: Row; column: string; stale: boolean }): ReactElement {
  const [correcting, setCorrecting] = useState(false);
  const { mutate, isPending } = useAction();
  const ready = !isPending && !stale;
  const named = { row: seen(row) };
  const commands: Command[] = [
    { key: 'r', label: 'Correct value', icon: Pencil, enabled: ready, run: () => setCorrecting(true) },
    {
      key: 'x',
      label: 'Reject row',
      icon: CircleSlash,
      enabled: ready && row.state !== 'REJECTED',
      run: () => mutate(() => request(RejectRowDocument, named)),
    },
    {
      key: 'a',
      label: 'Approve row',
      icon: Check,
      enabled: ready && (row.needsReview || row.state !== 'ACCEPTED'),
      run: () => mutate(() => request(ApproveRowDocument, named)),
    },
  ];
  useCommands(commands);
  return (
    <div className="pane-foot">
      {commands.map((command) => (
        <CommandButton
          key={command.key}
          command={command}
          variant={command.key === 'a' && row.needsReview ? 'primary' : 'quiet'}
        />
      ))}
      {correcting && (
        <FormDialog
          title="Correct this value"
          submit="Save"
          onClose={() => setCorrecting(false)}
          onSubmit={(form) => request(CorrectRowDocument, { ...named, values: { [column]: form.optional('value') } })}
        >
          <Input label={column} name="value" initial={textOf(row.values[column])} hint="Left blank, it is emptied." />
        </FormDialog>
      )}
    </div>
  );
}

function Origin({ row, column, onClose }: { row: Row; column: string; onClose?(): void }): ReactElement {
  const { reference, section, routing, schemaRevision, run, flags } = row;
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
          <Link to={`/library/${reference.id}?section=${encodeURIComponent(section.id)}`}>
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
          <Notice tone={row.needsReview ? 'warn' : 'plain'}>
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
    <aside className="pane workbench-end trace" aria-label="Source of the value">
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
