import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';

interface ButtonProps extends ComponentProps<'button'> {
  readonly icon?: LucideIcon;
  readonly variant?: 'primary' | 'quiet' | 'danger';
  /** The key that does the same. */
  readonly shortcut?: string;
}

export function Button({ icon: Icon, variant, shortcut, children, ...rest }: ButtonProps): ReactElement {
  return (
    <button type="button" className="button" data-variant={variant} aria-keyshortcuts={shortcut} {...rest}>
      {Icon && <Icon />}
      {children}
      {shortcut && (
        <span className="button-key" aria-hidden>
          <kbd>{shortcut.toUpperCase()}</kbd>
        </span>
      )}
    </button>
  );
}

export function IconButton({ label, ...rest }: ButtonProps & { icon: LucideIcon; label: string }): ReactElement {
  return <Button variant="quiet" data-square aria-label={label} title={label} {...rest} />;
}
