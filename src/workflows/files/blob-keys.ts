import { READER_VERSION, RELEASED_READER_VERSION } from '../../engine/reading.ts';
import { sha256 } from '../../store/ids.ts';

/** Every file of a reference lies under this, and no other ever will. */
export const folderOf = (projectId: string, referenceId: string): string => `${projectId}/${referenceId}/`;

const READING = `reading-${READER_VERSION}-`;

/** A reading grows as pages are OCRed, so its name follows its bytes. */
export const readingName = (reading: Uint8Array): string => READING + sha256(reading);

export const recognisedPageName = (key: string, version = READER_VERSION): string => `ocr-${version}-${sha256(key)}`;

export const isCurrentReading = (key: string): boolean => key.includes(`/${READING}`);

export const isReleasedReading = (key: string): boolean => key.includes(`/reading-${RELEASED_READER_VERSION}-`);
