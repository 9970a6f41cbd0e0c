import type { ReactElement, ReactNode } from 'react';
import type { Tone } from './badge.tsx';

export function Notice({
  tone,
  children,
  action,
}: {
  tone: Tone;
  children: ReactNode;
  action?: ReactNode;
}): ReactElement {
  return (
    <div className="notice" data-tone={tone} role={tone === 'bad' ? 'alert' : undefined}>
      <div>{children}</div>
      {action}
    </div>
  );
}
