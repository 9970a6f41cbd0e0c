import pLimit from 'p-limit';
import { refresh } from '../api/query-client.ts';
import { request } from '../api/request.ts';
import { apiKey } from '../api/session.ts';
import { ReferenceDocument, SplitPacketDocument, SplitReferenceDocument } from '../generated/operations.ts';
import { createStore } from '../ui/store.ts';
import { sendFile } from './send-file.ts';

/** How to split a file once it is stored; null leaves it to be previewed first. */
export type Treatment = { readonly packet: boolean; readonly splitterId?: string } | null;

type UploadState =
  | { readonly kind: 'waiting' }
  | { readonly kind: 'sending'; readonly share: number }
  | { readonly kind: 'duplicate'; readonly referenceId: string }
  | { readonly kind: 'failed'; readonly error: Error };

export interface Upload {
  readonly id: number;
  readonly file: File;
  readonly treatment: Treatment;
  readonly state: UploadState;
}

/** Files on their way, and those that need a word. One that arrives leaves this list for the library's. */
export const uploads = createStore<readonly Upload[]>([]);

/** Leaves the browser some connections for everything else. */
const inTurn = pLimit(3);
let lastId = 0;

apiKey.subscribe(() => {
  inTurn.clearQueue();
  uploads.set([]);
});

addEventListener('beforeunload', (event) => inTurn.activeCount > 0 && event.preventDefault());

export const isOnItsWay = ({ state }: Upload): boolean => state.kind === 'waiting' || state.kind === 'sending';

export const dismiss = ({ id }: Upload): void => uploads.set(uploads.get().filter((upload) => upload.id !== id));

/** Gives the reference's id, or null where the upload failed. */
export function send(upload: Upload, password?: string): Promise<string | null> {
  const show = (state: UploadState): void =>
    uploads.set(uploads.get().map((other) => (other.id === upload.id ? { ...other, state } : other)));
  show({ kind: 'waiting' });
  return inTurn(async () => {
    try {
      const { id, duplicate } = await sendFile(upload.file, password, (share) => show({ kind: 'sending', share }));
      if (duplicate && (await request(ReferenceDocument, { id })).reference.latestRun) {
        show({ kind: 'duplicate', referenceId: id });
        return id;
      }
      const input = { referenceId: id, splitterId: upload.treatment?.splitterId };
      if (upload.treatment?.packet) await request(SplitPacketDocument, { input });
      else if (upload.treatment) await request(SplitReferenceDocument, { input });
      void refresh().then(() => dismiss(upload));
      return id;
    } catch (error) {
      show({ kind: 'failed', error: error as Error });
      return null;
    }
  });
}

export function addFiles(files: readonly File[], treatment: Treatment): Promise<(string | null)[]> {
  const added = files.map((file): Upload => ({ id: ++lastId, file, treatment, state: { kind: 'waiting' } }));
  uploads.set([...uploads.get(), ...added]);
  return Promise.all(added.map((upload) => send(upload)));
}
