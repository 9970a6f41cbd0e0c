import type { OcrStore } from '../../engine/engine.ts';
import { RELEASED_READER_VERSION } from '../../engine/reading.ts';
import { saveRecognisedPage } from '../../store/references.ts';
import type { Services } from '../services.ts';
import { folderOf, isReleasedReading, recognisedPageName } from './blob-keys.ts';

/**
 * Keeps and counts each page of a reference as soon as it is OCRed. A page is the same whoever read it, so it needs no
 * fence, and it outlasts an attempt that crashes, fails or is overtaken by an edit.
 */
export function storedOcr(
  { db, blobs }: Services,
  projectId: string,
  work: { referenceId: string; readingBlobKey: string | null },
): OcrStore {
  const { referenceId, readingBlobKey } = work;
  const blobKeyOf = (key: string, version?: number): string =>
    folderOf(projectId, referenceId) + recognisedPageName(key, version);
  const isReleased = readingBlobKey !== null && isReleasedReading(readingBlobKey);
  async function save(blobKey: string): Promise<void> {
    if (!(await saveRecognisedPage(db, referenceId, blobKey))) await blobs.delete([blobKey]);
  }
  return {
    async get(key) {
      const released = isReleased && (await blobs.get(blobKeyOf(key, RELEASED_READER_VERSION)));
      if (released) return released;
      const page = await blobs.get(blobKeyOf(key));
      // A crash may have come between the file and its row.
      if (page) await save(blobKeyOf(key));
      return page;
    },
    async put(key, page) {
      await blobs.put(blobKeyOf(key), page);
      await save(blobKeyOf(key));
    },
  };
}
