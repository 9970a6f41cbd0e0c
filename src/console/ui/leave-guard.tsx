import { type ReactElement, useState } from 'react';
import { type Location, useBeforeUnload, useBlocker, useNavigate } from 'react-router';
import { Button } from './button.tsx';
import { Dialog } from './dialog.tsx';

/** The state of a navigation that the guard lets through. */
export const SETTLED = 'settled';

const ask = (event: BeforeUnloadEvent): void => event.preventDefault();

/** While it is mounted, leaving the screen takes a confirmation. */
export function LeaveGuard(): ReactElement | null {
  // Kept here, because the router forgets a blocked navigation when the screen next writes its state to the address.
  const [wanted, setWanted] = useState<Location | null>(null);
  const navigate = useNavigate();
  useBeforeUnload(ask);
  useBlocker(({ currentLocation: from, nextLocation: to }) => {
    const leaves = from.pathname !== to.pathname && to.state !== SETTLED;
    if (leaves) setWanted(to);
    return leaves;
  });
  if (!wanted) return null;
  const stay = (): void => setWanted(null);
  return (
    <Dialog title="Leave without committing?" onClose={stay}>
      <p className="dialog-body">Your edits to this preview will be lost.</p>
      <div className="dialog-foot">
        <Button onClick={stay}>Stay</Button>
        <Button variant="danger" onClick={() => navigate(wanted.pathname + wanted.search, { state: SETTLED })}>
          Leave
        </Button>
      </div>
    </Dialog>
  );
}
