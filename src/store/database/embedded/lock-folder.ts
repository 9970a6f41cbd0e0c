import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdtemp, readdir, realpath, rm, symlink } from 'node:fs/promises';
import { connect, createServer, type Server } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { FascicleError } from '../../../document/fascicle-error.ts';

type Unlock = () => Promise<void>;

/**
 * Two processes on one folder would silently lose commits. The lock is a listening socket, which says nothing and which
 * the kernel closes however its process ends. Unlike a process id, it also means the same in every container.
 */
export async function lockFolder(folder: string): Promise<Unlock> {
  const path = await realpath(folder);
  const unlock = await (process.platform === 'win32' ? lockWithPipe(path) : lockWithSocket(path));
  if (unlock) return unlock;
  throw new FascicleError(
    'CONFLICT',
    `Another process is using the embedded database in ${path}. Stop it, or set DATABASE_URL to share a PostgreSQL server.`,
  );
}

/** Each contender first listens and then looks for others, so of two that start together at least one sees the other. */
async function lockWithSocket(folder: string): Promise<Unlock | null> {
  // A socket's path is silently cut at about 100 bytes, so the folder is reached through a short link.
  const scratch = await mkdtemp(join(Buffer.byteLength(tmpdir()) < 64 ? tmpdir() : '/tmp', 'fascicle-'));
  const link = join(scratch, 'l');
  try {
    await symlink(folder, link);
    const own = `${randomBytes(6).toString('hex')}.lock`;
    const server = await listen(join(link, own));
    const unlock = async (): Promise<void> => {
      server.close();
      await rm(join(folder, own), { force: true });
    };
    for (const name of await readdir(folder)) {
      if (name === own || !name.endsWith('.lock')) continue;
      if (await isListening(join(link, name))) return await unlock().then(() => null);
      await rm(join(folder, name), { force: true });
    }
    return unlock;
  } finally {
    await rm(scratch, { recursive: true });
  }
}

async function lockWithPipe(folder: string): Promise<Unlock | null> {
  const pipe = `\\\\.\\pipe\\fascicle-${createHash('sha256').update(folder).digest('hex')}`;
  const server = await listen(pipe).catch(() => null);
  return server && (async () => void server.close());
}

async function listen(path: string): Promise<Server> {
  const server = createServer((socket) => socket.destroy());
  await once(server.listen(path).unref(), 'listening');
  return server;
}

async function isListening(path: string): Promise<boolean> {
  const socket = connect(path);
  try {
    await once(socket, 'connect');
    return true;
  } catch (error) {
    return !['ECONNREFUSED', 'ENOENT'].includes((error as NodeJS.ErrnoException).code ?? '');
  } finally {
    socket.destroy();
  }
}
