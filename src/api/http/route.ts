import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Viewer } from '../../store/api-keys.ts';
import type { Role } from '../../store/model.ts';
import type { Services } from '../../workflows/services.ts';
import type { Intake } from './bodies/intake.ts';

export interface Exchange {
  readonly request: IncomingMessage;
  readonly response: ServerResponse;
  readonly url: URL;
  /** The values of the path's `:name` segments, not decoded. */
  readonly params: Readonly<Record<string, string>>;
  readonly services: Services;
  /** Aborts when the caller leaves before the answer is complete. */
  readonly hangUp: AbortSignal;
}

export interface KeyedExchange extends Exchange {
  readonly viewer: Viewer;
  readonly intake: Intake;
}

interface BaseRoute {
  /** A GET route answers HEAD too. */
  readonly method: 'GET' | 'POST';
  readonly path: string;
  /** Answers for whatever is thrown, a missing key included. By default the answer is problem+json. */
  onError?(error: unknown, response: ServerResponse): void;
}

/** The router checks a route's `access` before it calls `handle`. */
export type Route = BaseRoute &
  (
    | { readonly access: Role; handle(exchange: KeyedExchange): Promise<void> }
    | { readonly access: 'SIGNED_URL' | 'PUBLIC'; handle(exchange: Exchange): Promise<void> }
  );
