import './dialog.css';
import { X } from 'lucide-react';
import { type ReactElement, type ReactNode, useId, useLayoutEffect, useRef } from 'react';
import { useAction } from '../api/use-action.ts';
import { Button, IconButton } from './button.tsx';
import { type FormValues, valuesOf } from './form-values.ts';
import { Notice } from './notice.tsx';

interface DialogProps {
  readonly title: string;
  readonly wide?: boolean;
  readonly children?: ReactNode;
  onClose(): void;
}

/** Open for as long as it is mounted. The browser traps the focus, and gives it back. */
export function Dialog({ title, wide, children, onClose }: DialogProps): ReactElement {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    const first = dialog?.querySelector<HTMLElement>('input:enabled, select:enabled, textarea, [type=submit]');
    first?.focus();
    if (first instanceof HTMLInputElement) first.select();
    return () => dialog?.close();
  }, []);
  return (
    <dialog ref={ref} className="dialog" data-wide={wide} aria-labelledby={titleId} onCancel={onClose}>
      <div className="dialog-head">
        <h2 id={titleId}>{title}</h2>
        <IconButton icon={X} label="Close" onClick={onClose} />
      </div>
      {children}
    </dialog>
  );
}

interface FormDialogProps extends DialogProps {
  readonly submit: string;
  readonly danger?: boolean;
  onSubmit(values: FormValues): unknown;
}

/** Closes once its change is made. A refusal is shown in place, and what was typed stays. */
export function FormDialog({ submit, danger, onSubmit, children, ...dialog }: FormDialogProps): ReactElement {
  const action = useAction('inline');
  return (
    <Dialog {...dialog}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          const values = valuesOf(event.currentTarget);
          action.mutate(async () => onSubmit(values), { onSuccess: dialog.onClose });
        }}
      >
        <div className="dialog-body stack">{children}</div>
        <div className="dialog-foot">
          {action.error && <Notice tone="bad">{action.error.message}</Notice>}
          <Button onClick={dialog.onClose}>Cancel</Button>
          <Button type="submit" variant={danger ? 'danger' : 'primary'} disabled={action.isPending}>
            {submit}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
