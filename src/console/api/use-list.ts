import { keepPreviousData, useInfiniteQuery } from '@tanstack/react-query';
import type { Batch } from './read-all.ts';
import { type Operation, request } from './request.ts';

export interface List<Node> {
  readonly data: { readonly nodes: readonly Node[]; readonly totalCount?: number } | undefined;
  readonly error: Error | null;
  readonly hasNextPage: boolean;
  readonly isFetchingNextPage: boolean;
  refetch(): unknown;
  fetchNextPage(): unknown;
}

/** A connection, a batch at a time. While its variables change, the old items stay on screen. */
export function useList<Result, Variables extends { after?: string | null }, Node>(
  operation: Operation<Result, Variables>,
  variables: NoInfer<Variables>,
  batchOf: (result: Result) => Batch<Node>,
): List<Node> {
  return useInfiniteQuery({
    queryKey: [operation.toString(), variables],
    queryFn: async ({ pageParam: after, signal }) =>
      batchOf(await request(operation, { ...variables, after }, { signal })),
    initialPageParam: null as string | null,
    getNextPageParam: ({ pageInfo }) => (pageInfo.hasNextPage ? pageInfo.endCursor : null),
    select: ({ pages }) => ({ nodes: pages.flatMap((page) => page.nodes), totalCount: pages[0]?.totalCount }),
    placeholderData: keepPreviousData,
  });
}
