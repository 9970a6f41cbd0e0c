import { sql } from 'kysely';
import { validate } from 'uuid';
import { FascicleError } from '../../document/fascicle-error.ts';
import type { Db } from '../database/database.ts';
import type { StoredEvent } from './event.ts';

const FIELDS = ['id', 'projectId', 'type', 'data', 'createdAt'] as const;

/** More than any page holds, so that a page which is not full is the end of the feed. */
const PLACED_AT_ONCE = 5_000;

export function findEvent(db: Db, id: string): Promise<StoredEvent | undefined> {
  return db.selectFrom('events').select(FIELDS).where('id', '=', id).executeTakeFirst();
}

/** The events that follow the one whose id is `after`. Whatever commits later comes later still. */
export async function readEvents(
  db: Db,
  projectId: string,
  after: string | null,
  limit: number,
): Promise<StoredEvent[]> {
  await placeCommitted(db, projectId);
  return db
    .selectFrom('events')
    .select(FIELDS)
    .where('projectId', '=', projectId)
    .where('position', '>', after === null ? 0 : await positionOf(db, projectId, after))
    .orderBy('position')
    .limit(limit)
    .execute();
}

/**
 * A number drawn inside a transaction can commit after a higher one has been read, and would be skipped for ever.
 * So events take their places only once they are visible, and writers never wait for one another.
 */
async function placeCommitted(db: Db, projectId: string): Promise<void> {
  await db.transaction().execute(async (trx) => {
    await sql`select pg_advisory_xact_lock(hashtext('fascicle.events'), hashtext(${projectId}))`.execute(trx);
    await sql`
      update events
      set position = unplaced.n + (select coalesce(max(position), 0) from events where project_id = ${projectId})
      from (
        select serial, row_number() over (order by serial) as n
        from events where project_id = ${projectId} and position is null
        order by serial limit ${PLACED_AT_ONCE}
      ) as unplaced
      where events.serial = unplaced.serial`.execute(trx);
  });
}

/** A cursor is an id and not a number so that, after a restore from an older backup, it fails and does not skip. */
async function positionOf(db: Db, projectId: string, id: string): Promise<number> {
  const query = db.selectFrom('events').select('position').where('projectId', '=', projectId).where('id', '=', id);
  const event = validate(id) ? await query.executeTakeFirst() : undefined;
  if (event?.position) return event.position;
  throw new FascicleError('BAD_USER_INPUT', "That cursor is not in this project's feed. Start again without `after`.");
}
