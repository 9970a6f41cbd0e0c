import { execute, GraphQLError } from 'graphql';
import { createYoga, type Plugin, type YogaServerInstance } from 'graphql-yoga';
import { FascicleError } from '../../document/fascicle-error.ts';
import type { Services } from '../../workflows/services.ts';
import { publicError } from '../http/send.ts';
import type { Context } from './context.ts';
import { useOperationLimits } from './operation-limits.ts';
import { useReadOperation } from './read-operation.ts';
import { schema } from './schema.ts';

export type Yoga = YogaServerInstance<Context, object>;

/** The last executor of Yoga's that supports Node 20 answers fields out of order, so graphql's own stands in. */
const KEEP_FIELD_ORDER: Plugin = { onExecute: ({ setExecuteFn }) => setExecuteFn(execute) };

/** The error as a caller sees it: always with a code, and never with the words of a fault of ours. */
export function maskError({ log }: Services, error: unknown): GraphQLError {
  const located = error instanceof GraphQLError ? error : undefined;
  let cause = error;
  while (cause instanceof GraphQLError && cause.originalError) cause = cause.originalError;
  if (located && cause instanceof GraphQLError) {
    located.extensions.code ??= 'BAD_USER_INPUT';
    return located;
  }
  // Only the cause is logged: a GraphQLError carries the query, which may hold a password.
  const hungUp = cause instanceof Error && cause.name === 'AbortError';
  if (!(cause instanceof FascicleError) && !hungUp)
    log.error({ err: cause, path: located?.path }, 'An operation failed');
  const { code, message } = publicError(cause);
  return new GraphQLError(message, {
    nodes: located?.nodes,
    path: located?.path,
    extensions: { ...located?.extensions, code },
  });
}

export function createGraphQL(services: Services): Yoga {
  return createYoga<Context>({
    schema,
    cors: false,
    graphiql: false,
    landingPage: false,
    logging: false,
    maskedErrors: { maskError: (error) => maskError(services, error) },
    // The route has read the body, within its limits.
    maxRequestBodySize: false,
    multipart: false,
    // HTTP and WebSocket operations both go through these.
    plugins: [KEEP_FIELD_ORDER, useReadOperation(), useOperationLimits()],
  });
}
