import type { OcrStore } from '../../engine/engine.ts';
import { saveRecognisedPage } from '../../store/references.ts';
import type { Services } from '../services.ts';
import { folderOf, recognisedPageName } from './blob-keys.ts';

/**
 * Keeps and counts each page of a reference as soon as it is OCRed. A page is the same whoever read it, so it needs no
 * fence, and it outlasts an attempt that crashes, fails or is overtaken by an edit.
 */
export function storedOcr({ db, blobs }: Services, projectId: string, referenceId: string): OcrStore {
  const blobKeyOf = (key: string): string => folderOf(projectId, referenceId) + recognisedPageName(key);
  async function save(blobKey: string): Promise<void> {
    if (!(await saveRecognisedPage(db, referenceId, blobKey))) await blobs.delete([blobKey]);
  }
  return {
    async get(key) {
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
