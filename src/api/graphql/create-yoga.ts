import { type DocumentNode, GraphQLError } from 'graphql';
import { createYoga, type YogaServerInstance } from 'graphql-yoga';
import { LRUCache } from 'lru-cache';
import { FascicleError } from '../../document/fascicle-error.ts';
import { isDatabaseDown } from '../../store/database/database-down.ts';
import type { Services } from '../../workflows/services.ts';
import { publicError } from '../http/send.ts';
import { useHttpAnswers } from './answers/http-answers.ts';
import { useAnswers } from './answers/make-answers.ts';
import type { RequestContext } from './context.ts';
import { useOperationLimits } from './operation-limits.ts';
import { useReadOperation } from './read-operation.ts';
import { schema } from './schema.ts';

export type Yoga = YogaServerInstance<RequestContext, object>;

/** Yoga's own caches count queries, whatever their size. A parsed one takes up to 100 bytes a character. */
const CACHED_CHARACTERS = 500_000;

const queryCache = <Value extends object>(): LRUCache<string, Value> =>
  new LRUCache({ max: 1024, maxSize: CACHED_CHARACTERS, sizeCalculation: (_value, query) => query.length + 1 });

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
  if (!(cause instanceof FascicleError) && !hungUp && !isDatabaseDown(cause))
    log.error({ err: cause, path: located?.path }, 'An operation failed');
  const { code, message } = publicError(cause);
  return new GraphQLError(message, {
    nodes: located?.nodes,
    path: located?.path,
    extensions: { ...located?.extensions, code },
  });
}

export function createGraphQL(services: Services): Yoga {
  return createYoga<RequestContext>({
    schema,
    cors: false,
    graphiql: false,
    landingPage: false,
    logging: false,
    maskedErrors: { maskError: (error) => maskError(services, error) },
    // The route has read the body, within its limits.
    maxRequestBodySize: false,
    multipart: false,
    parserAndValidationCache: { documentCache: queryCache<DocumentNode>(), errorCache: queryCache<Error>() },
    // HTTP and WebSocket operations both go through these.
    plugins: [useAnswers(), useHttpAnswers(), useReadOperation(), useOperationLimits()],
  });
}
