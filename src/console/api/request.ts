import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
import { apiKey, authorization, signInNotice } from './session.ts';

export type Operation<Result, Variables> = DocumentTypeDecoration<Result, Variables> & { toString(): string };

export class ApiError extends Error {
  /** One of the API's codes, or UNREACHABLE. */
  readonly code: string;

  constructor(code: string, message: string) {
    super(message);
    this.code = code;
  }
}

export const unreachable = (): ApiError =>
  new ApiError('UNREACHABLE', 'The service cannot be reached. Check that it runs, and try again.');

export const hasCode = (error: unknown, code: string): boolean => error instanceof ApiError && error.code === code;

interface Answer<Result> {
  readonly data: Result;
  readonly errors?: readonly { readonly message: string; readonly extensions?: { readonly code?: string } }[];
}

export async function request<Result, Variables>(
  operation: Operation<Result, Variables>,
  variables: NoInfer<Variables>,
  { signal, key = apiKey.get() }: { signal?: AbortSignal; key?: string | null } = {},
): Promise<Result> {
  const { data, errors } = await fetch('/graphql', {
    method: 'POST',
    headers: { ...authorization(key), 'content-type': 'application/json' },
    body: JSON.stringify({ query: operation.toString(), variables }),
    signal,
  })
    .then((response) => response.json() as Promise<Answer<Result>>)
    .catch((error: unknown) => Promise.reject(signal?.aborted ? error : unreachable()));

  const [error] = errors ?? [];
  if (!error) return data;
  const code = error.extensions?.code ?? 'INTERNAL';
  if (code === 'UNAUTHENTICATED' && key !== null && key === apiKey.get()) {
    signInNotice.set('Your key no longer works. Sign in with another.');
    apiKey.set(null);
  }
  throw new ApiError(code, error.message);
}
