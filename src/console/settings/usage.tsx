import { type ReactElement, useState } from 'react';
import { useApi } from '../api/use-api.ts';
import type { Project } from '../api/viewer.ts';
import { UsageDocument, type UsedFragment } from '../generated/operations.ts';
import { Panel } from '../ui/panel.tsx';
import { Segmented } from '../ui/segmented.tsx';
import { Loaded } from '../ui/states.tsx';
import { Tiles } from './tiles.tsx';

const MEASURES: readonly (readonly [keyof UsedFragment, string])[] = [
  ['pagesRead', 'Pages read'],
  ['pagesOcred', 'Read by OCR'],
  ['pagesIngested', 'Ingested'],
  ['pagesExtracted', 'Extracted'],
  ['pagesRetried', 'Retried'],
  ['modelTokens', 'Model tokens'],
];

function startOf(period: string): string | null {
  const now = new Date();
  return period === 'all'
    ? null
    : new Date(now.getFullYear(), now.getMonth(), period === 'day' ? now.getDate() : 1).toISOString();
}

export function Usage({ project }: { project: Project }): ReactElement {
  const [period, setPeriod] = useState('month');
  return (
    <Panel
      title="Usage"
      about="The work done for this project."
      action={
        <Segmented
          label="Period"
          choices={[
            ['day', 'Today'],
            ['month', 'This month'],
            ['all', 'All time'],
          ]}
          value={period}
          onChange={setPeriod}
        />
      }
    >
      <Loaded query={useApi(UsageDocument, { project: project.name, since: startOf(period) })}>
        {({ project: { usage } }) => <Tiles figures={MEASURES.map(([name, label]) => [label, usage[name]])} />}
      </Loaded>
    </Panel>
  );
}
