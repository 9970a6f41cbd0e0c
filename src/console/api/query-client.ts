import { QueryClient } from '@tanstack/react-query';
import { hasCode } from './request.ts';
import { apiKey } from './session.ts';

/** File URLs last an hour at least, so what is on screen is asked for again well before that. */
const URL_REFRESH_MS = 30 * 60_000;

export const queryClient = new QueryClient({
  defaultOptions: {
    queries: {
      // The service is often on this machine, where the browser's being offline means nothing.
      networkMode: 'always',
      refetchInterval: URL_REFRESH_MS,
      retry: (failures, error) => failures < 2 && hasCode(error, 'UNREACHABLE'),
    },
    mutations: { networkMode: 'always' },
  },
});

apiKey.subscribe(() => queryClient.clear());

/** Reads again whatever is on screen. A query that is dear to repeat opts out with `staleTime: 'static'`. */
export const refresh = (): Promise<void> => queryClient.invalidateQueries();
