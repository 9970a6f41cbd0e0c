import type { Logger } from 'pino';
import { createLog } from '../settings/log.ts';
import { openBlobs } from '../settings/open-blobs.ts';
import type { Settings } from '../settings/settings.ts';
import type { BlobStore } from '../store/blobs/blob-store.ts';
import { connect } from '../store/database/connect.ts';
import type { Connection } from '../store/database/database.ts';

/** Lends a command the database, unmigrated, and the files. */
export async function withStorage<T>(
  settings: Settings,
  use: (connection: Connection, blobs: BlobStore, log: Logger) => Promise<T>,
): Promise<T> {
  const log = createLog(settings.logLevel, process.stderr);
  const blobs = await openBlobs(settings);
  const connection = await connect(settings.database, log);
  return use(connection, blobs, log).finally(connection.close);
}
