import type { ReactElement, ReactNode } from 'react';

export type Tone = 'plain' | 'good' | 'busy' | 'warn' | 'bad';

export interface Status {
  readonly tone: Tone;
  readonly label: string;
}

export function Badge({ tone, label }: Status): ReactElement {
  return (
    <span className="badge" data-tone={tone}>
      {label}
    </span>
  );
}

/** A status where there is no room for its words. Each tone has its own shape too. */
export function Dot({ tone, label }: Status): ReactElement {
  return <span className="dot" data-tone={tone} role="img" aria-label={label} title={label} />;
}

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
