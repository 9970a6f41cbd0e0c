import { join } from 'node:path';
import { FascicleError } from '../document/fascicle-error.ts';
import type { BlobStore } from '../store/blobs/blob-store.ts';
import { openFolderBlobs } from '../store/blobs/folder-blobs.ts';
import type { Settings } from './settings.ts';

export async function openBlobs({ s3, dataDir }: Settings): Promise<BlobStore> {
  if (!s3) return openFolderBlobs(join(dataDir, 'files'));
  // The SDK is slow to load, so only those who use it wait for it.
  const { openS3Blobs } = await import('../store/blobs/s3-blobs.ts');
  const blobs = openS3Blobs(s3);
  try {
    // A wrong bucket or key should stop the start, and not each upload.
    for await (const _ of blobs.list('probe/')) break;
  } catch (error) {
    const { name, message } = error as Error;
    throw new FascicleError('BAD_USER_INPUT', `Cannot use the bucket that FASCICLE_S3_URL names: ${message || name}`);
  }
  return blobs;
}
