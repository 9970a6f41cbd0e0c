import { sql } from 'kysely';
import { z } from 'zod';
import type { Db, Trx } from '../database/database.ts';
import { fromGlobalId, toGlobalId } from '../ids.ts';
import { addJobs } from '../queue/enqueue.ts';
import type { JobType } from '../queue/job.ts';
import type { NewEvent } from './event.ts';

/** A job's payload also has its event's `runId`, for the log. */
export const DELIVER_WEBHOOK: JobType<{ eventId: string }> = {
  name: 'deliver_webhook',
  payload: z.object({ eventId: z.uuid() }),
};

/** With the queue's back-off, these span about three days. */
const WEBHOOK_RETRIES = 20;

/** Adds the events to the project's feed and queues their webhooks, both with the change that they tell of. */
export async function recordEvents(trx: Trx, projectId: string, events: readonly NewEvent[]): Promise<void> {
  if (events.length === 0) return;
  const rows = events.map((event) => ({ type: event.type, data: publicData(event) }));
  const { rows: added } = await sql<{ id: string; runId: string | null; delivered: boolean }>`
    insert into events (project_id, type, data)
    select ${projectId}, type, data from jsonb_to_recordset(${JSON.stringify(rows)}) as event(type text, data jsonb)
    returning id, data->>'runId' as run_id, exists (select from features where name = 'webhooks') as delivered`.execute(
    trx,
  );

  await addJobs(
    trx,
    added
      .filter(({ delivered }) => delivered)
      .map(({ id, runId }) => ({
        task: DELIVER_WEBHOOK.name,
        envelope: {
          projectId,
          retries: WEBHOOK_RETRIES,
          payload: { eventId: id, runId: runId && fromGlobalId('SplitRun', runId) },
        },
      })),
  );
}

function publicData(event: NewEvent): Record<string, unknown> {
  if (event.type === 'reference.updated')
    return { referenceId: toGlobalId('Reference', event.referenceId), fields: event.fields };
  const { type: _type, referenceId, runId, ...rest } = event;
  const about = { referenceId: toGlobalId('Reference', referenceId), runId: toGlobalId('SplitRun', runId) };
  if (!('segmentId' in rest)) return { ...about, ...rest };
  const { segmentId, ...details } = rest;
  if (!('rowId' in details)) return { ...about, chapterId: toGlobalId('Chapter', segmentId), ...details };
  return {
    ...about,
    ...details,
    sectionId: toGlobalId('Section', segmentId),
    tableId: toGlobalId('Table', details.tableId),
    rowId: toGlobalId('Row', details.rowId),
    ...('parentId' in details && details.parentId && { parentId: toGlobalId('Row', details.parentId) }),
  };
}

/** A node that has an endpoint keeps saying so. Where none does, no job is queued only to be dropped. */
export async function offerWebhooks(db: Db): Promise<void> {
  await sql`insert into features values ('webhooks') on conflict (name) do update set offered_at = now()`.execute(db);
}

/** One node without an endpoint must not silence the others, so webhooks end only once none has offered them since `cutoff`. */
export async function retireWebhooks(db: Db, cutoff: Date): Promise<void> {
  await sql`delete from features where name = 'webhooks' and offered_at < ${cutoff}`.execute(db);
}
