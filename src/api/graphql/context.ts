import type { Viewer } from '../../store/api-keys.ts';
import type { Role } from '../../store/model.ts';
import type { WatchRun } from '../../workflows/progress/watch-run.ts';
import type { Services } from '../../workflows/services.ts';
import { authorise } from '../access.ts';
import type { UrlSigner } from '../signed-urls.ts';

/** What all operations share. */
export interface SharedContext {
  readonly services: Services;
  readonly signer: UrlSigner;
  readonly watchRun: WatchRun;
}

/** There is no context without a viewer, so every operation may read that viewer's project. */
export interface Context extends SharedContext {
  readonly viewer: Viewer;
  /** The service's address as this caller reaches it. */
  readonly origin: string;
  /** Aborts when the caller hangs up. */
  readonly hangUp: AbortSignal;
}

export const requireRole = ({ viewer }: Context, role: Role): Viewer => authorise(viewer, role);

export const signedUrl = ({ origin, signer, viewer }: Context, path: string): string =>
  origin + signer.sign(path, viewer);
