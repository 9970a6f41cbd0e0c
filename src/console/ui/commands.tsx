import type { LucideIcon } from 'lucide-react';
import { type ComponentProps, type ReactElement, useEffect, useEffectEvent } from 'react';
import { Button } from './button.tsx';

/** Something that a person can do, by its button or by its key. */
export interface Command {
  readonly key: string;
  readonly label: string;
  readonly icon?: LucideIcon;
  readonly enabled: boolean;
  run(): unknown;
}

/** Goes to an item, where there is one. */
export const stepTo = <Item,>(
  key: string,
  label: string,
  item: Item | undefined,
  go: (item: Item) => void,
): Command => ({
  key,
  label,
  enabled: item !== undefined,
  run: () => item !== undefined && go(item),
});

/** On a keyboard without Latin letters, a key is named for its place. */
const nameOf = ({ key, code }: KeyboardEvent): string =>
  (/^[ -~]+$/.test(key)
    ? key
    : code.replace('Key', '').replace('BracketLeft', '[').replace('BracketRight', ']')
  ).toLowerCase();

/** An open dialog takes the keys from the screen behind it. */
type Scope = 'screen' | 'dialog';

function isForCommands(event: KeyboardEvent, scope: Scope): boolean {
  const modified = (event.ctrlKey || event.metaKey) && !event.getModifierState('AltGraph');
  if (modified || (event.altKey && event.key.startsWith('Arrow'))) return false;
  const target = event.target as Element;
  if (target.closest('input:not([type=range], [type=checkbox]), select, textarea')) return false;
  return scope === (document.querySelector('dialog[open]') ? 'dialog' : 'screen');
}

export function useCommands(commands: readonly Command[], scope: Scope = 'screen'): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const command = commands.find(({ key }) => key.toLowerCase() === nameOf(event));
    if (!command || !isForCommands(event, scope)) return;
    event.preventDefault();
    // A key held down may move about, but must not approve or merge one chapter after another.
    if (command.enabled && !(event.repeat && command.icon)) command.run();
  });
  useEffect(() => {
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);
}

export function CommandButton({
  command,
  ...rest
}: { command: Command } & ComponentProps<typeof Button>): ReactElement {
  const { key, label, icon, enabled, run } = command;
  return (
    <Button icon={icon} shortcut={key} aria-disabled={!enabled} onClick={() => enabled && run()} {...rest}>
      {label}
    </Button>
  );
}

/** A pane's corrections, one a line. */
export function CommandList({ commands }: { commands: readonly Command[] }): ReactElement {
  return (
    <section className="command-list">
      <h3>Correct</h3>
      {commands.map((command) => (
        <CommandButton key={command.key} command={command} variant="quiet" />
      ))}
    </section>
  );
}
