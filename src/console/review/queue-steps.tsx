import type { ReactElement, ReactNode } from 'react';
import { CommandButton, useCommands } from '../ui/commands.tsx';
import type { Queue } from './use-queue.ts';

export function QueueSteps({
  queue: { index, total, next, previous },
  children,
}: {
  queue: Queue<unknown>;
  children?: ReactNode;
}): ReactElement {
  useCommands([next, previous]);
  return (
    <div className="row queue-steps">
      <strong className="numeric" role="status">
        {index + 1} of {total}
      </strong>
      <span className="grow clip">{children}</span>
      <CommandButton command={previous} variant="quiet" />
      <CommandButton command={next} variant="quiet" />
    </div>
  );
}
