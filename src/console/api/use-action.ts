import { type UseMutationResult, useMutation } from '@tanstack/react-query';
import { toast } from '../ui/toasts.tsx';
import { refresh } from './query-client.ts';
import { hasCode } from './request.ts';

type Action = UseMutationResult<unknown, Error, () => Promise<unknown>>;

/**
 * Runs a change, and stays pending until the screen shows its outcome, so that the next edit names fresh revisions.
 * A form shows its error itself; any other goes to a toast.
 */
export function useAction(errors: 'toast' | 'inline' = 'toast'): Action {
  return useMutation({
    mutationFn: (change: () => Promise<unknown>) => change(),
    onError: (error) => errors === 'toast' && toast(error.message, 'bad'),
    onSettled: (_, error) => (!error || hasCode(error, 'CONFLICT') ? refresh() : undefined),
  });
}
