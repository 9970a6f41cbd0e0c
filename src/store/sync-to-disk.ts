import { open } from 'node:fs/promises';

/** Flushes a file, or a folder's list of names, so that it outlives a power cut. */
export async function syncToDisk(path: string): Promise<void> {
  // Windows cannot flush through a read-only handle, nor a folder at all; NTFS journals names by itself.
  if (process.platform === 'win32') return;
  const handle = await open(path, 'r');
  try {
    await handle.sync();
  } finally {
    await handle.close();
  }
}
