import { FileSearch, TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { Navigate, useParams } from 'react-router';
import { useRunNews } from '../api/live.ts';
import { useApi } from '../api/use-api.ts';
import { Book } from '../book/book.tsx';
import { ReferenceDocument, type ReferenceFragment } from '../generated/operations.ts';
import { Packet } from '../packets/packet.tsx';
import { languageName } from '../ui/languages.ts';
import { Screen } from '../ui/screen.tsx';
import { Empty, Loaded, Loading } from '../ui/states.tsx';
import { count, facts } from '../ui/words.ts';
import { ReferenceActions } from './reference-actions.tsx';
import { RunNotices } from './run-notices.tsx';
import { contentsOf, isPacket, RunBadge, readingLabel } from './run-status.tsx';

interface RunProps {
  readonly reference: ReferenceFragment;
  readonly run: NonNullable<ReferenceFragment['latestRun']>;
}

function Contents({ reference, run }: RunProps): ReactElement {
  if (run.counts.total > 0)
    return isPacket(run) ? <Packet reference={reference} run={run} /> : <Book reference={reference} run={run} />;
  if (run.state === 'RUNNING')
    return <Loading label={run.progress ? `${readingLabel(run.progress)} pages` : 'Looking for the cuts'} />;
  if (run.state === 'FAILED') return <Empty icon={TriangleAlert} tone="bad" title="This file could not be split" />;
  return <Empty icon={FileSearch} tone="plain" title="The run stopped before it found any cuts" />;
}

function Run({ reference, run }: RunProps): ReactElement {
  useRunNews(run);
  const { title, language, pageCount } = reference;
  return (
    <Screen
      title={title}
      detail={
        <>
          {facts(languageName(language), pageCount !== null && count(pageCount, 'page'), contentsOf(run))}
          <span role="status">
            <RunBadge run={run} />
          </span>
        </>
      }
      actions={<ReferenceActions reference={reference} />}
    >
      <RunNotices run={run} replacing={![undefined, run.id].includes(reference.currentRun?.id)} />
      <Contents key={run.id} reference={reference} run={run} />
    </Screen>
  );
}

/** A book or a packet, as its latest run cut it. */
export function ReferenceScreen(): ReactElement {
  const { id = '' } = useParams();
  return (
    <Loaded query={useApi(ReferenceDocument, { id })}>
      {({ reference }) =>
        reference.latestRun ? (
          <Run reference={reference} run={reference.latestRun} />
        ) : (
          <Navigate to="preview" replace />
        )
      }
    </Loaded>
  );
}
