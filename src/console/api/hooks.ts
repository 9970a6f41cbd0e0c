import {
  keepPreviousData,
  type UseMutationResult,
  type UseQueryResult,
  useInfiniteQuery,
  useMutation,
  useQuery,
} from '@tanstack/react-query';
import { toast } from '../ui/toasts.tsx';
import { refresh } from './query-client.ts';
import { hasCode, type Operation, request } from './request.ts';

export interface Page<Node> {
  readonly nodes: readonly Node[];
  readonly totalCount?: number;
  readonly pageInfo: { readonly hasNextPage: boolean; readonly endCursor: string | null };
}

export function useApi<Result, Variables>(
  operation: Operation<Result, Variables>,
  variables: NoInfer<Variables>,
  { keepPrevious = false } = {},
): UseQueryResult<Result> {
  return useQuery({
    queryKey: [operation.toString(), variables],
    queryFn: ({ signal }) => request(operation, variables, { signal }),
    placeholderData: keepPrevious ? keepPreviousData : undefined,
  });
}

export interface List<Node> {
  readonly data: { readonly nodes: readonly Node[]; readonly totalCount?: number } | undefined;
  readonly error: Error | null;
  readonly hasNextPage: boolean;
  readonly isFetchingNextPage: boolean;
  refetch(): unknown;
  fetchNextPage(): unknown;
}

/** A connection, a page at a time. While its variables change, the old items stay on screen. */
export function useList<Result, Variables extends { after?: string | null }, Node>(
  operation: Operation<Result, Variables>,
  variables: NoInfer<Variables>,
  pageOf: (result: Result) => Page<Node>,
): List<Node> {
  return useInfiniteQuery({
    queryKey: [operation.toString(), variables],
    queryFn: async ({ pageParam: after, signal }) =>
      pageOf(await request(operation, { ...variables, after }, { signal })),
    initialPageParam: null as string | null,
    getNextPageParam: ({ pageInfo }) => (pageInfo.hasNextPage ? pageInfo.endCursor : null),
    select: ({ pages }) => ({ nodes: pages.flatMap((page) => page.nodes), totalCount: pages[0]?.totalCount }),
    placeholderData: keepPreviousData,
  });
}

/** Every item of a connection, from its first page on. */
export async function readAll<Node>(
  first: Page<Node>,
  next: (after: string | null) => Promise<Page<Node>>,
): Promise<readonly Node[]> {
  if (!first.pageInfo.hasNextPage) return first.nodes;
  return [...first.nodes, ...(await readAll(await next(first.pageInfo.endCursor), next))];
}

export type Action = UseMutationResult<unknown, Error, () => Promise<unknown>>;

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

/** A chapter, section or row as an edit names it. */
export const seen = ({ id, revision }: { id: string; revision: number }): { id: string; revision: number } => ({
  id,
  revision,
});
