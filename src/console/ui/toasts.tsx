import './toasts.css';
import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { IconButton } from './button.tsx';
import { createStore, useStore } from './store.ts';

interface Toast {
  readonly message: string;
  readonly tone: 'plain' | 'bad';
}

const SHOWN_MS = { plain: 3_000, bad: 12_000 };

const shown = createStore<Toast | null>(null);

export function toast(message: string, tone: Toast['tone'] = 'plain'): void {
  const next = { message, tone };
  shown.set(next);
  setTimeout(() => shown.get() === next && shown.set(null), SHOWN_MS[tone]);
}

export function Toasts(): ReactElement {
  const current = useStore(shown);
  return (
    <div className="toasts" role="status">
      {current && (
        <div className="toast" data-tone={current.tone}>
          <span>{current.message}</span>
          <IconButton icon={X} label="Dismiss" onClick={() => shown.set(null)} />
        </div>
      )}
    </div>
  );
}
