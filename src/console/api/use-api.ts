import { keepPreviousData, type UseQueryResult, useQuery } from '@tanstack/react-query';
import { type Operation, request } from './request.ts';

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
