import type { OcrStore } from '../../engine/engine.ts';
import { saveRecognisedPage } from '../../store/references.ts';
import type { Services } from '../services.ts';
import { folderOf, recognisedPageName } from './blob-keys.ts';

/**
 * Keeps each page of a reference as soon as it is OCRed. A page is the same whoever read it, so it needs no fence, and
 * it outlasts an attempt that fails or is overtaken by an edit.
 */
export function storedOcr({ db, blobs }: Services, projectId: string, referenceId: string): OcrStore {
  const blobKeyOf = (key: string): string => folderOf(projectId, referenceId) + recognisedPageName(key);
  return {
    get: (key) => blobs.get(blobKeyOf(key)),
    async put(key, page) {
      const blobKey = blobKeyOf(key);
      await blobs.put(blobKey, page);
      if (!(await saveRecognisedPage(db, referenceId, blobKey))) await blobs.delete([blobKey]);
    },
  };
}
