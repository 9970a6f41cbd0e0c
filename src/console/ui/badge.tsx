import type { ReactElement } from 'react';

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
