import { fold } from '../../document/fold.ts';
import type { Viewer } from '../../store/api-keys.ts';
import type { Trx } from '../../store/database/database.ts';
import { recordEdit } from '../../store/edits.ts';
import { recordEvents } from '../../store/events/record-events.ts';
import { found } from '../../store/ids.ts';
import { toJson } from '../../store/json.ts';
import { enqueue } from '../../store/queue/enqueue.ts';
import { lockReference, type Reference, updateReference } from '../../store/references.ts';
import { REINDEX_REFERENCE } from '../jobs.ts';
import { differenceOf } from '../review/changes.ts';
import type { Services } from '../services.ts';
import { validate } from '../validate.ts';
import { type Details, detailsSchema } from './details.ts';

const shown = ({ title, language, metadata }: Reference): object => ({ title, language, metadata });

/** What is not given stays as it is. A null language goes back to that of its current run. */
export function editReference({ db }: Services, viewer: Viewer, id: string, given: object): Promise<Reference> {
  const details = validate(detailsSchema, given);
  return db.transaction().execute(async (trx) => {
    const before = found(await lockReference(trx, viewer.projectId, id), 'reference');
    return changeDetails(trx, viewer, before, details);
  });
}

/** Changes a locked reference, and tells the history, the feed and the index. */
export async function changeDetails(trx: Trx, viewer: Viewer, before: Reference, details: Details): Promise<Reference> {
  const { id } = before;
  const { title = before.title, language = before.statedLanguage, metadata = before.metadata } = details;
  const after = await updateReference(trx, id, {
    title,
    foldedTitle: fold(title),
    statedLanguage: language,
    metadata: toJson(metadata),
  });
  const change = differenceOf(null, shown(before), shown(after));
  if (change) {
    await recordEdit(trx, viewer, { referenceId: id, runId: null, action: 'UPDATE_REFERENCE', changes: [change] });
    const fields = Object.keys(change.after ?? {});
    await recordEvents(trx, viewer.projectId, [{ type: 'reference.updated', referenceId: id, fields }]);
  }
  if (after.language !== before.language)
    await enqueue(trx, viewer.projectId, REINDEX_REFERENCE, [{ referenceId: id }]);
  return after;
}
