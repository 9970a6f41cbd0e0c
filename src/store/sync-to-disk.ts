import fs from 'node:fs';
import { promisify } from 'node:util';

/** How libuv reports a Windows file system that will not flush a folder. */
const REFUSALS: readonly string[] = ['EPERM', 'EISDIR', 'EINVAL', 'ENOTSUP'];

/** Windows flushes only through a handle that may write, and libuv opens a folder so too. Others open no folder so. */
const flagsToFlush = (): string => (process.platform === 'win32' ? 'r+' : 'r');

/** Flushes a file, or a folder's list of names, so that it outlives a power cut. */
export async function syncToDisk(path: string): Promise<void> {
  try {
    const fd = await promisify(fs.open)(path, flagsToFlush());
    await promisify(fs.fsync)(fd).finally(() => promisify(fs.close)(fd));
  } catch (error) {
    if (!isFolderRefused(path, error)) throw error;
  }
}

/** `syncToDisk` for a caller that cannot wait, and has the path open as `fd` with `flags`. */
export function syncOpenToDisk(path: string, fd: number, flags: number): void {
  const mayWrite = (flags & (fs.constants.O_WRONLY | fs.constants.O_RDWR)) !== 0;
  let flushed = fd;
  try {
    if (!mayWrite && process.platform === 'win32') flushed = fs.openSync(path, flagsToFlush());
    fs.fsyncSync(flushed);
  } catch (error) {
    if (!isFolderRefused(path, error)) throw error;
  } finally {
    if (flushed !== fd) fs.closeSync(flushed);
  }
}

/** Windows promises to flush files only, and leaves folders to each file system. */
function isFolderRefused(path: string, error: unknown): boolean {
  const { code = '' } = error as NodeJS.ErrnoException;
  return process.platform === 'win32' && REFUSALS.includes(code) && fs.statSync(path).isDirectory();
}
