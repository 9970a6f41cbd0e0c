import type { Logger } from 'pino';
import type { Engine } from '../engine/engine.ts';
import type { Settings } from '../settings/settings.ts';
import type { BlobStore } from '../store/blobs/blob-store.ts';
import type { Db } from '../store/database/database.ts';
import type { Wakeups } from '../store/database/wakeups.ts';

/** What workflows run on. */
export interface Services {
  readonly db: Db;
  readonly wakeups: Wakeups;
  readonly blobs: BlobStore;
  readonly engine: Engine;
  readonly settings: Settings;
  readonly log: Logger;
}
