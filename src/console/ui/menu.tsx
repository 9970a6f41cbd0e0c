import './menu.css';
import { Ellipsis, type LucideIcon } from 'lucide-react';
import { type ReactElement, useId } from 'react';
import { Button, IconButton } from './button.tsx';

export interface MenuItem {
  readonly label: string;
  readonly icon: LucideIcon;
  run(): unknown;
}

/** The rarer actions of a screen. The browser's popover closes it on Escape, or on a click elsewhere. */
export function Menu({ items }: { items: readonly (MenuItem | false)[] }): ReactElement {
  const id = useId();
  return (
    <>
      <IconButton icon={Ellipsis} label="More actions" popoverTarget={id} />
      <div id={id} className="menu" popover="auto">
        {items
          .filter((item) => item !== false)
          .map(({ label, icon, run }) => (
            <Button
              key={label}
              variant="quiet"
              icon={icon}
              popoverTarget={id}
              popoverTargetAction="hide"
              onClick={() => run()}
            >
              {label}
            </Button>
          ))}
      </div>
    </>
  );
}
