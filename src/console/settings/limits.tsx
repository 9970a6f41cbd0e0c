import { type ReactElement, useState } from 'react';
import { request } from '../api/request.ts';
import { useApi } from '../api/use-api.ts';
import type { Project } from '../api/viewer.ts';
import { LimitsDocument, SetLimitsDocument } from '../generated/operations.ts';
import { Button } from '../ui/button.tsx';
import { FormDialog } from '../ui/dialog.tsx';
import { Input } from '../ui/fields.tsx';
import { Panel } from '../ui/panel.tsx';
import { Loaded } from '../ui/states.tsx';
import { Tiles } from './tiles.tsx';

const LIMITS = [
  ['concurrentJobs', 'Jobs at once'],
  ['requestsPerMinute', 'Requests a minute'],
  ['retryBudget', 'Retries of a job'],
  ['segmentsPerRun', 'Segments in a run'],
] as const;

export function Limits({ project, editable }: { project: Project; editable: boolean }): ReactElement {
  const query = useApi(LimitsDocument, { project: project.name });
  const [editing, setEditing] = useState(false);
  return (
    <Panel
      title="Limits"
      about="They keep one project from crowding out the others. The operator sets them."
      action={editable && <Button onClick={() => setEditing(true)}>Change limits</Button>}
    >
      <Loaded query={query}>
        {({ project: { limits } }) => (
          <>
            <Tiles figures={LIMITS.map(([name, label]) => [label, limits[name]])} />
            {editing && (
              <FormDialog
                title="Limits"
                submit="Save"
                onClose={() => setEditing(false)}
                onSubmit={(form) =>
                  request(SetLimitsDocument, {
                    input: {
                      projectId: project.id,
                      ...Object.fromEntries(LIMITS.map(([name]) => [name, form.number(name)])),
                    },
                  })
                }
              >
                {LIMITS.map(([name, label]) => (
                  <Input
                    key={name}
                    label={label}
                    name={name}
                    type="number"
                    min={0}
                    placeholder="Default"
                    initial={limits[name]}
                  />
                ))}
              </FormDialog>
            )}
          </>
        )}
      </Loaded>
    </Panel>
  );
}
