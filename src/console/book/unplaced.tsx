import type { ReactElement } from 'react';
import { Notice } from '../ui/notice.tsx';
import { Reasons } from '../ui/reasons.tsx';
import { count } from '../ui/words.ts';

export function Unplaced({ entries }: { entries: readonly string[] }): ReactElement | null {
  if (entries.length === 0) return null;
  return (
    <Notice tone="warn">
      <details>
        <summary>{count(entries.length, 'entry', 'entries')} of the contents could not be placed</summary>
        <Reasons reasons={entries} />
      </details>
    </Notice>
  );
}
