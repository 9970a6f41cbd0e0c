import lcid from 'lcid';
import { metadataOf } from './metadata.ts';

/** The BCP 47 tag of a Windows language number. */
export const windowsLanguage = (id = 0): string | null => metadataOf({ language: lcid.from(id) }).language;
