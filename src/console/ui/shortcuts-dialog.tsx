import type { ReactElement } from 'react';
import type { Command } from './commands.tsx';
import { Dialog } from './dialog.tsx';

const KEY_SIGNS: Readonly<Record<string, string>> = { ArrowLeft: '←', ArrowRight: '→', ArrowUp: '↑', ArrowDown: '↓' };

export function ShortcutsDialog({
  commands,
  onClose,
}: {
  commands: readonly Command[];
  onClose(): void;
}): ReactElement {
  return (
    <Dialog title="Keyboard shortcuts" onClose={onClose}>
      <dl className="dialog-body shortcuts">
        {commands.map(({ key, label }) => (
          <div key={key}>
            <dt>
              <kbd>{KEY_SIGNS[key] ?? key.toUpperCase()}</kbd>
            </dt>
            <dd>{label}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
