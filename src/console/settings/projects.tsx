import { Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { request } from '../api/request.ts';
import { useApi } from '../api/use-api.ts';
import type { Project } from '../api/viewer.ts';
import { CreateProjectDocument, ProjectsDocument } from '../generated/operations.ts';
import { Button } from '../ui/button.tsx';
import { FormDialog } from '../ui/dialog.tsx';
import { BareSelect, Input } from '../ui/fields.tsx';
import type { FormValues } from '../ui/form-values.ts';
import { Panel } from '../ui/panel.tsx';
import { IssuedKeyDialog } from './issued-key-dialog.tsx';

/** The operator picks the project whose settings are shown, or makes one. */
export function Projects({ shown, onShow }: { shown: Project; onShow(project: Project): void }): ReactElement {
  const projects = useApi(ProjectsDocument, {}).data?.projects ?? [shown];
  const [asking, setAsking] = useState(false);
  const [made, setMade] = useState<string | null>(null);

  async function create(form: FormValues): Promise<void> {
    const { key, project } = (await request(CreateProjectDocument, { name: form.text('name') })).createProject;
    setMade(key);
    onShow(project);
  }

  return (
    <>
      <Panel
        title="Project"
        about="Whose usage, limits and keys are shown below. To work in a project, sign in with one of its keys."
        action={
          <>
            <BareSelect
              label="Project"
              choices={projects.map(({ id, name }) => [id, name])}
              value={shown.id}
              onChange={({ target }) => onShow(projects[target.selectedIndex] ?? shown)}
            />
            <Button icon={Plus} onClick={() => setAsking(true)}>
              New project
            </Button>
          </>
        }
      />
      {asking && (
        <FormDialog title="New project" submit="Create" onClose={() => setAsking(false)} onSubmit={create}>
          <Input label="Name" name="name" hint="It gets a library of its own, and a first admin key." required />
        </FormDialog>
      )}
      {made && !asking && <IssuedKeyDialog issued={made} onClose={() => setMade(null)} />}
    </>
  );
}
