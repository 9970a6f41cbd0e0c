import { createHash } from 'node:crypto';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { READER_VERSION, RELEASED_READER_VERSION } from '../../engine/reading.ts';
import { sha256 } from '../../store/ids.ts';

/** Every file of a reference lies under this, and no other ever will. */
export const folderOf = (projectId: string, referenceId: string): string => `${projectId}/${referenceId}/`;

const READING = `reading-${READER_VERSION}-`;
const HASHED_AT_ONCE = 8 * 2 ** 20;

/** A reading grows as pages are OCRed, so its name follows its bytes. */
export async function readingName(reading: Uint8Array): Promise<string> {
  const hash = createHash('sha256');
  for (let start = 0; start < reading.length; start += HASHED_AT_ONCE) {
    await nextTurn();
    hash.update(reading.subarray(start, start + HASHED_AT_ONCE));
  }
  return READING + hash.digest('hex');
}

export const recognisedPageName = (key: string, version = READER_VERSION): string => `ocr-${version}-${sha256(key)}`;

export const isCurrentReading = (key: string): boolean => key.includes(`/${READING}`);

export const isReleasedReading = (key: string): boolean => key.includes(`/reading-${RELEASED_READER_VERSION}-`);
