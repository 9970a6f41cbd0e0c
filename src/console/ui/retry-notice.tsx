import { RotateCw } from 'lucide-react';
import type { ReactElement } from 'react';
import { useAction } from '../api/use-action.ts';
import { Button } from './button.tsx';
import { Notice } from './notice.tsx';

interface RetryNoticeProps {
  readonly cause: string;
  readonly label?: string;
  /** False where it cannot be retried, or not by this person. */
  readonly retry: (() => Promise<unknown>) | false;
}

/** Why some work failed, and the button that tries it again. */
export function RetryNotice({ cause, label = 'Retry', retry }: RetryNoticeProps): ReactElement {
  const { mutate, isPending } = useAction();
  const button = retry && (
    <Button icon={RotateCw} disabled={isPending} onClick={() => mutate(retry)}>
      {label}
    </Button>
  );
  return (
    <Notice tone="bad" action={button}>
      {cause}
    </Notice>
  );
}
