import { toSharedBytes } from '../../document/shared-bytes.ts';
import type { Settings } from '../../settings/settings.ts';
import { fromGlobalId } from '../../store/ids.ts';
import type { Upload } from '../../workflows/files/upload.ts';
import { refuse } from '../../workflows/validate.ts';
import { tooLarge } from '../http/read-body.ts';

export async function uploadOf(
  file: File,
  password: string | null | undefined,
  { maxFileBytes }: Settings,
): Promise<Upload> {
  const { buffer, byteOffset, length } = await file.bytes();
  if (length > maxFileBytes) throw tooLarge(maxFileBytes);
  // Browsers call a file without a name "blob".
  return {
    name: file.name && file.name !== 'blob' ? file.name : null,
    bytes: toSharedBytes(new Uint8Array(buffer, byteOffset, length)),
    password: password || undefined,
  };
}

export interface GivenSource {
  readonly file?: File | null;
  readonly password?: string | null;
  readonly referenceId?: string | null;
}

/** What a preview is to read: an upload, or the id of a stored reference. */
export async function sourceOf(
  { file, password, referenceId }: GivenSource,
  settings: Settings,
): Promise<Upload | string> {
  if (file && !referenceId) return uploadOf(file, password, settings);
  if (referenceId && !file) return fromGlobalId('Reference', referenceId);
  return refuse('Give either `file` or `referenceId`.');
}
