import type { Logger } from 'pino';
import type { Engine } from '../engine/engine.ts';
import type { Model } from '../model/model.ts';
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
  /** Null unless the operator has configured one. */
  readonly model: Model | null;
  readonly settings: Settings;
  readonly log: Logger;
}
