import { contentsOf } from '../../store/contents.ts';
import { wake } from '../../store/database/wakeups.ts';
import { found } from '../../store/ids.ts';
import { enqueue } from '../../store/queue/enqueue.ts';
import { lockReference, removeReference } from '../../store/references.ts';
import { folderOf } from '../files/blob-keys.ts';
import { DISCARD_FILES } from '../jobs.ts';
import { runTopic } from '../progress/topics.ts';
import { withdraw } from '../runs/publishing.ts';
import type { Services } from '../services.ts';

/** Work that is still running finds its run gone, and stores nothing. */
export function deleteReference({ db }: Services, projectId: string, id: string): Promise<void> {
  return db.transaction().execute(async (trx) => {
    found(await lockReference(trx, projectId, id), 'reference');
    await withdraw(trx, projectId, contentsOf.reference(id), 'deleted');
    const runIds = await removeReference(trx, id);
    await enqueue(trx, projectId, DISCARD_FILES, [{ prefix: folderOf(projectId, id) }]);
    await wake(trx, ...runIds.map(runTopic));
  });
}
