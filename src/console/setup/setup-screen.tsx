import './setup.css';
import type { ReactElement } from 'react';
import { request } from '../api/request.ts';
import { useApi } from '../api/use-api.ts';
import { DeleteRuleDocument, DeleteTableDocument, RulesDocument } from '../generated/operations.ts';
import { Badge } from '../ui/badge.tsx';
import { Screen } from '../ui/screen.tsx';
import { count } from '../ui/words.ts';
import { RuleDialog } from './rule-dialog.tsx';
import { SetupPanel } from './setup-panel.tsx';
import { KINDS, SplitterDialog } from './splitter-dialog.tsx';
import { ROW_PERS, TableDialog } from './table-dialog.tsx';
import { useSplitters, useTables } from './use-setup.ts';

export function SetupScreen(): ReactElement {
  const rules = useApi(RulesDocument, {});
  return (
    <Screen title="Setup" detail="How files are cut, and where a packet’s sections go">
      <div className="scroll">
        <div className="sheet stack">
          <SetupPanel
            title="Splitters"
            noun="splitter"
            about="Saved ways to cut a file. Choose one when you add files."
            query={useSplitters()}
            columns={{
              Cuts: ({ latestVersion }) => KINDS[latestVersion.kind],
              'Section types': ({ latestVersion }) => latestVersion.sectionTypes.length || '',
              Version: ({ latestVersion }) => latestVersion.number,
            }}
            editor={(splitter, onClose) => <SplitterDialog splitter={splitter} onClose={onClose} />}
          />
          <SetupPanel
            title="Tables"
            noun="table"
            about="What is extracted. Rows keep the revision that they were made with."
            query={useTables()}
            columns={{
              'A row is a': ({ latestRevision }) => ROW_PERS[latestRevision.rowPer],
              Holds: ({ latestRevision }) => count(latestRevision.columns.length, 'column'),
              Key: ({ latestRevision }) => latestRevision.key.join(', '),
              Parent: ({ latestRevision }) => latestRevision.parent?.name,
              Revision: ({ latestRevision }) => latestRevision.number,
            }}
            editor={(table, onClose) => <TableDialog table={table} onClose={onClose} />}
            remove={({ id }) => request(DeleteTableDocument, { id })}
          />
          <SetupPanel
            title="Routing rules"
            noun="rule"
            about="A section goes where exactly one rule sends it. With none or several, a person chooses."
            query={{ data: rules.data?.routingRules, error: rules.error, refetch: rules.refetch }}
            columns={{
              Takes: ({ sectionTypes, cues, description }) => [...sectionTypes, ...cues].join(', ') || description,
              'Sends to': ({ table }) => table?.name ?? <span className="muted">Kept only</span>,
              Threshold: ({ threshold }) => threshold,
              State: ({ enabled }) => <Badge tone={enabled ? 'good' : 'plain'} label={enabled ? 'On' : 'Off'} />,
            }}
            editor={(rule, onClose) => <RuleDialog rule={rule} onClose={onClose} />}
            remove={({ id }) => request(DeleteRuleDocument, { id })}
          />
        </div>
      </div>
    </Screen>
  );
}
