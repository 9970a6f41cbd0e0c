import './settings.css';
import { LogOut } from 'lucide-react';
import type { ReactElement } from 'react';
import { apiKey } from '../api/session.ts';
import { useApi } from '../api/use-api.ts';
import { useRole } from '../api/viewer.ts';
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
import { Usage } from './usage.tsx';

export function SettingsScreen(): ReactElement {
  const session = useApi(SessionDocument, {}).data;
  const theme = useStore(chosenTheme);
  const admin = useRole('ADMIN');
  return (
    <Screen
      title="Settings"
      detail={
        session &&
        facts(
          `Project ${session.project.name}`,
          `Signed in as ${session.viewer.keyName}`,
          sentence(session.viewer.role),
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
          <Usage />
          <Limits editable={session?.viewer.isOperator ?? false} />
          {admin && <Keys />}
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
