import { Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { request } from '../api/request.ts';
import { useApi } from '../api/use-api.ts';
import { type Project, ROLES } from '../api/viewer.ts';
import { CreateApiKeyDocument, KeysDocument, RevokeApiKeyDocument, type Role } from '../generated/operations.ts';
import { Badge } from '../ui/badge.tsx';
import { Button } from '../ui/button.tsx';
import { FormDialog } from '../ui/dialog.tsx';
import { choicesOf, Input, Select } from '../ui/fields.tsx';
import type { FormValues } from '../ui/form-values.ts';
import { Name } from '../ui/name.tsx';
import { Panel } from '../ui/panel.tsx';
import { Loaded } from '../ui/states.tsx';
import { day, sentence } from '../ui/words.ts';
import { IssuedKeyDialog } from './issued-key-dialog.tsx';

function NewKey({ project }: { project: Project }): ReactElement {
  const [asking, setAsking] = useState(false);
  const [made, setMade] = useState<string | null>(null);
  async function create(form: FormValues): Promise<void> {
    const input = { projectId: project.id, name: form.text('name'), role: form.text('role') as Role };
    setMade((await request(CreateApiKeyDocument, { input })).createApiKey.key);
  }
  return (
    <>
      <Button icon={Plus} onClick={() => setAsking(true)}>
        New key
      </Button>
      {asking && (
        <FormDialog title="New key" submit="Create" onClose={() => setAsking(false)} onSubmit={create}>
          <Input label="Name" name="name" hint="Who or what will hold it. The history shows this." required />
          <Select
            label="Role"
            name="role"
            choices={choicesOf(ROLES)}
            defaultValue="REVIEWER"
            hint="A reader looks and searches. A reviewer also corrects. An admin also adds, deletes and sets up."
          />
        </FormDialog>
      )}
      {made && !asking && <IssuedKeyDialog issued={made} onClose={() => setMade(null)} />}
    </>
  );
}

export function Keys({ project }: { project: Project }): ReactElement {
  const [revoking, setRevoking] = useState<{ id: string; name: string } | null>(null);
  return (
    <Panel
      title="API keys"
      about="Give each person a key of their own, so that the history tells them apart."
      action={<NewKey project={project} />}
    >
      <Loaded query={useApi(KeysDocument, { project: project.name })}>
        {({ project: { apiKeys } }) => (
          <table className="grid">
            <thead>
              <tr>
                <th>Name</th>
                <th>Role</th>
                <th>Key</th>
                <th>Made</th>
                <th>
                  <span className="unseen">State</span>
                </th>
              </tr>
            </thead>
            <tbody>
              {apiKeys.map((key) => (
                <tr key={key.id}>
                  <td>
                    <Name>{key.name}</Name>
                  </td>
                  <td>{sentence(key.role)}</td>
                  <td>{key.hint ? <code>{key.hint}…</code> : <span className="muted">From the environment</span>}</td>
                  <td className="numeric muted">{day(key.createdAt)}</td>
                  <td className="end">
                    {key.revokedAt || key.isOperator ? (
                      <Badge tone="plain" label={key.revokedAt ? 'Revoked' : 'Operator'} />
                    ) : (
                      <Button variant="quiet" onClick={() => setRevoking(key)}>
                        Revoke
                      </Button>
                    )}
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
        )}
      </Loaded>
      {revoking && (
        <FormDialog
          title="Revoke this key?"
          submit="Revoke"
          danger
          onClose={() => setRevoking(null)}
          onSubmit={() => request(RevokeApiKeyDocument, { id: revoking.id })}
        >
          <p>
            The key <Name>{revoking.name}</Name> stops working, for good.
          </p>
        </FormDialog>
      )}
    </Panel>
  );
}
