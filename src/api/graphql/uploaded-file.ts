import { toSharedBytes } from '../../engine/to-shared-bytes.ts';
import type { Settings } from '../../settings/settings.ts';
import type { Upload } from '../../workflows/files/upload.ts';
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
