import type { SourceFile } from '../../engine/engine.ts';
import { type Caller, inTurn } from '../projects/in-turn.ts';

/** A caller's file, in memory. */
export type Upload = Omit<SourceFile, 'id'>;

/** A caller's file that has arrived whole, and is not yet in memory. */
export interface ReceivedFile {
  readonly name: string | null;
  readonly contentType?: string;
  readonly size: number;
  pieces(): AsyncIterable<Uint8Array>;
  /** Waits for room in memory, and keeps it until `work` ends. */
  withBytes<T>(work: (bytes: Uint8Array) => Promise<T>): Promise<T>;
}

export const isReceivedFile = (value: unknown): boolean =>
  typeof (value as ReceivedFile | null)?.withBytes === 'function';

export interface GivenFile<File = ReceivedFile> {
  readonly file: File;
  readonly password?: string | null;
}

/** Works on a file in the caller's turn. It is read into memory no sooner. */
export const withUpload = <T>(
  caller: Caller,
  { file, password }: GivenFile<Pick<ReceivedFile, 'name' | 'withBytes'>>,
  work: (upload: Upload) => Promise<T>,
): Promise<T> =>
  inTurn(caller, () => file.withBytes((bytes) => work({ name: file.name, bytes, password: password || undefined })));
