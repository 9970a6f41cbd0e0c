import { once } from 'node:events';
import { mkdir } from 'node:fs/promises';
import { MessageChannel, Worker } from 'node:worker_threads';
import type { ClientConfig } from 'pg';
import { FascicleError } from '../../../document/fascicle-error.ts';
import { lockFolder } from './lock-folder.ts';
import { PortSocket } from './port-socket.ts';

/** The compiled file, even where this one runs from src/. */
const THREAD = new URL('../../../../dist/store/database/embedded/thread.js', import.meta.url);

export interface EmbeddedDatabase {
  /** Connections are message ports inside this process: there is no socket for anyone else to find. */
  readonly config: ClientConfig;
  stop(): Promise<void>;
}

/**
 * Runs PGlite on a thread of its own. Should that thread fail later, its error is left to end the process:
 * like PostgreSQL after a panic, the database is sound again only once it has replayed its log.
 */
export async function startEmbedded(folder: string): Promise<EmbeddedDatabase> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const unlock = await lockFolder(folder);
  const thread = new Worker(THREAD, { workerData: folder, execArgv: [] });
  try {
    await once(thread, 'message');
  } catch (error) {
    await unlock();
    // An error loses its class on the way from a thread.
    const { code, message } = error as FascicleError;
    throw code === 'CONFLICT' ? new FascicleError(code, message) : error;
  }

  return {
    config: {
      user: 'postgres',
      ssl: false,
      stream(): PortSocket {
        const { port1, port2 } = new MessageChannel();
        thread.postMessage(port2, [port2]);
        return new PortSocket(port1);
      },
    },
    async stop(): Promise<void> {
      thread.postMessage('stop');
      await once(thread, 'exit');
      await unlock();
    },
  };
}
