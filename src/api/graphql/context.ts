import type { Duplex } from 'node:stream';
import type { Viewer } from '../../store/api-keys.ts';
import type { Role } from '../../store/model.ts';
import type { WatchRun } from '../../workflows/progress/watch-run.ts';
import type { Services } from '../../workflows/services.ts';
import { authorise } from '../access.ts';
import type { UrlSigner } from '../signed-urls.ts';
import type { Answer } from './answers/answer.ts';
import type { Seats } from './answers/seats.ts';

/** What all operations share. */
export interface SharedContext {
  readonly services: Services;
  readonly signer: UrlSigner;
  readonly watchRun: WatchRun;
  readonly seats: Seats;
}

/** There is no context without a viewer, so every operation may read that viewer's project. */
export interface RequestContext extends SharedContext {
  readonly viewer: Viewer;
  /** The service's address as this caller reaches it. */
  readonly origin: string;
  /** Aborts when the caller hangs up. */
  readonly hangUp: AbortSignal;
  readonly socket: Duplex;
}

/** What resolvers get. Each event of a subscription has its own. */
export interface Context extends RequestContext {
  readonly answer: Answer;
}

export const requireRole = ({ viewer }: Context, role: Role): Viewer => authorise(viewer, role);

export const signedUrl = ({ origin, signer, viewer }: Context, path: string): string =>
  origin + signer.sign(path, viewer);
