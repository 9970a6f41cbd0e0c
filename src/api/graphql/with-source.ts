import { fromGlobalId } from '../../store/ids.ts';
import { type GivenFile, type ReceivedFile, type Upload, withUpload } from '../../workflows/files/upload.ts';
import { type Caller, inTurn } from '../../workflows/projects/in-turn.ts';
import { refuse } from '../../workflows/validate.ts';

interface GivenSource extends GivenFile<ReceivedFile | null | undefined> {
  readonly referenceId?: string | null;
}

/** Works, in the caller's turn, on what a preview is to read: an upload, or the id of a stored reference. */
export function withSource<T>(
  caller: Caller,
  { file, password, referenceId }: GivenSource,
  work: (source: Upload | string) => Promise<T>,
): Promise<T> {
  if (file && !referenceId) return withUpload(caller, { file, password }, work);
  if (!referenceId || file) return refuse('Give either `file` or `referenceId`.');
  const id = fromGlobalId('Reference', referenceId);
  return inTurn(caller, () => work(id));
}
