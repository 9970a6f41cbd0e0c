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

/** For a query that is dear to repeat: it is made once each time that its screen is opened. */
export const READ_ONCE = { staleTime: 'static', refetchInterval: false, gcTime: 0 } as const;

/** Reads again whatever is on screen. */
export const refresh = (): Promise<void> => queryClient.invalidateQueries();
