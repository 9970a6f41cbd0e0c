import type { ReactElement } from 'react';
import { useBeforeUnload, useBlocker } from 'react-router';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';

const ask = (event: BeforeUnloadEvent): void => event.preventDefault();

/** While it is mounted, leaving the screen takes a confirmation, unless the navigation's state is "saved". */
export function LeaveGuard(): ReactElement | null {
  useBeforeUnload(ask);
  const blocker = useBlocker(
    ({ currentLocation: from, nextLocation: to }) => from.pathname !== to.pathname && to.state !== 'saved',
  );
  if (blocker.state !== 'blocked') return null;
  return (
    <Dialog title="Leave without committing?" onClose={blocker.reset}>
      <p className="dialog-body">Your edits to this preview will be lost.</p>
      <div className="dialog-foot">
        <Button onClick={blocker.reset}>Stay</Button>
        <Button variant="danger" onClick={blocker.proceed}>
          Leave
        </Button>
      </div>
    </Dialog>
  );
}
