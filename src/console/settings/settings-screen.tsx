import './settings.css';
import { LogOut } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { apiKey } from '../api/session.ts';
import { useApi } from '../api/use-api.ts';
import { type Project, useRole } from '../api/viewer.ts';
import { SessionDocument } from '../generated/operations.ts';
import { chosenTheme } from '../shell/theme.ts';
import { Button } from '../ui/button.tsx';
import { Panel } from '../ui/panel.tsx';
import { Screen } from '../ui/screen.tsx';
import { Segmented } from '../ui/segmented.tsx';
import { useStore } from '../ui/store.ts';
import { facts, sentence } from '../ui/words.ts';
import { Keys } from './keys.tsx';
import { Limits } from './limits.tsx';
import { Projects } from './projects.tsx';
import { Usage } from './usage.tsx';

export function SettingsScreen(): ReactElement {
  const session = useApi(SessionDocument, {}).data;
  const theme = useStore(chosenTheme);
  const admin = useRole('ADMIN');
  const [picked, setPicked] = useState<Project>();
  const project = picked ?? session?.project;
  const operator = session?.viewer.isOperator ?? false;
  return (
    <Screen
      title="Settings"
      detail={
        session &&
        facts(
          `Signed in as ${session.viewer.keyName}`,
          sentence(session.viewer.role),
          `Project ${session.project.name}`,
        )
      }
      actions={
        <Button icon={LogOut} onClick={() => apiKey.set(null)}>
          Sign out
        </Button>
      }
    >
      <div className="scroll">
        <div className="sheet stack">
          {project && operator && <Projects shown={project} onShow={setPicked} />}
          {project && <Usage project={project} />}
          {project && <Limits project={project} editable={operator} />}
          {project && admin && <Keys project={project} />}
          <Panel
            title="Appearance"
            about="For this browser."
            action={
              <Segmented
                label="Theme"
                choices={[
                  ['', 'System'],
                  ['light', 'Light'],
                  ['dark', 'Dark'],
                ]}
                value={theme ?? ''}
                onChange={(chosen) => chosenTheme.set(chosen || null)}
              />
            }
          />
        </div>
      </div>
    </Screen>
  );
}
