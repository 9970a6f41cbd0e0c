import type { Db } from '../../store/database/database.ts';
import { type Cursor, readWindow } from '../../store/listing.ts';
import { listReferences, type Reference } from '../../store/references.ts';

export type References = Iterable<Reference> | AsyncIterable<Reference>;

/** A project's references, oldest first, a few in memory at a time. */
export async function* everyReference(db: Db, projectId: string): AsyncGenerator<Reference> {
  const listing = { ...listReferences(db, projectId, {}), descending: false };
  let after: Cursor | null = null;
  while (true) {
    const references: Reference[] = await readWindow(db, listing, { size: 100, fromEnd: false, after, before: null });
    const last = references.at(-1);
    if (!last) return;
    yield* references;
    after = { id: last.id, value: null };
  }
}
