import { Webhook as Signer } from 'standardwebhooks';
import type { Webhook } from '../settings/settings.ts';
import type { Db } from '../store/database/database.ts';
import { findEvent } from '../store/events/read-events.ts';
import { DELIVER_WEBHOOK } from '../store/events/record-events.ts';
import { toGlobalId } from '../store/ids.ts';
import { defineTask, type Task } from '../store/queue/job.ts';

const TIMEOUT_MS = 15_000;

/** Posts an event to the operator's endpoint, as the Standard Webhooks specification lays out. */
export function webhookTask(db: Db, { url, secret }: Webhook): Task {
  const signer = new Signer(secret);
  return defineTask(DELIVER_WEBHOOK, {
    async run({ eventId }) {
      const event = await findEvent(db, eventId);
      if (!event) return;
      const data = { projectId: toGlobalId('Project', event.projectId), ...event.data };
      const body = JSON.stringify({ type: event.type, timestamp: event.createdAt, data });
      const now = new Date();
      const response = await fetch(url, {
        method: 'POST',
        headers: {
          'content-type': 'application/json',
          'webhook-id': event.id,
          'webhook-timestamp': String(Math.floor(now.getTime() / 1000)),
          'webhook-signature': signer.sign(event.id, now, body),
        },
        body,
        // Events go where the operator said, and nowhere that an answer points to.
        redirect: 'manual',
        signal: AbortSignal.timeout(TIMEOUT_MS),
      });
      await response.body?.cancel();
      if (!response.ok) throw new Error(`The webhook endpoint answered ${response.status} to event ${event.id}.`);
    },

    // The queue has logged the failure, and the event stays in the feed.
    async giveUp() {},
  });
}
