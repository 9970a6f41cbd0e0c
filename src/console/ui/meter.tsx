import type { ReactElement } from 'react';
import type { Tone } from './badge.tsx';

/** Shares of a whole, side by side. The words beside it say the same. */
export function Meter({ shares }: { shares: Partial<Record<Tone, number>> }): ReactElement {
  return (
    <span className="meter" aria-hidden>
      {Object.entries(shares).map(([tone, share]) => (
        <span key={tone} data-tone={tone} style={{ width: `${100 * share}%` }} />
      ))}
    </span>
  );
}
