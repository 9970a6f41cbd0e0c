import { join } from 'node:path';
import type { BlobStore } from '../store/blobs/blob-store.ts';
import { openFolderBlobs } from '../store/blobs/folder-blobs.ts';
import type { Settings } from './settings.ts';

export async function openBlobs({ s3, dataDir }: Settings): Promise<BlobStore> {
  if (!s3) return openFolderBlobs(join(dataDir, 'files'));
  // The SDK is slow to load, so only those who use it wait for it.
  const { openS3Blobs } = await import('../store/blobs/s3-blobs.ts');
  return openS3Blobs(s3);
}
