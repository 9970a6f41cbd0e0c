import type { Logger } from 'pino';
import { recoverJobs } from '../queue/leases.ts';
import { connect } from './connect.ts';
import type { Database, DatabaseLocation } from './database.ts';
import { startUpkeep } from './embedded/upkeep.ts';
import { migrate } from './migrate.ts';
import { listenForWakeups } from './wakeups.ts';

/** Connects, applies the migrations that are missing, and keeps the database fit for a running service. */
export async function openDatabase(location: DatabaseLocation, log: Logger): Promise<Database> {
  const embedded = 'folder' in location;
  const connection = await connect(location, log);
  try {
    await migrate(connection, log);
    // No other process can hold a job here, so any that is locked was left by the last one.
    if (embedded) await recoverJobs(connection.db, 0);
    const wakeups = await listenForWakeups(connection.config, log);
    const upkeep = embedded ? startUpkeep(connection.pool, log) : null;
    return {
      ...connection,
      wakeups,
      async close(): Promise<void> {
        await upkeep?.stop();
        await wakeups.close();
        await connection.close();
      },
    };
  } catch (error) {
    await connection.close();
    throw error;
  }
}
