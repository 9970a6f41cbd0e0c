import { termVectors } from '../../document/search/term-vectors.ts';
import { findChunks, findContentToReindex, saveTerms } from '../../store/chunks.ts';
import type { Trx } from '../../store/database/database.ts';
import { defineTask, type Task } from '../../store/queue/job.ts';
import { lockReference } from '../../store/references.ts';
import { REINDEX_REFERENCE } from '../jobs.ts';
import type { Services } from '../services.ts';

/** Indexes a reference's chunks in the language that it now has, one chapter to a transaction. */
export const reindexTask = ({ db }: Services): Task =>
  defineTask(REINDEX_REFERENCE, {
    async run({ referenceId }, { projectId }) {
      while (await db.transaction().execute((trx) => reindexOne(trx, projectId, referenceId)));
    },
    // The chunks can still be found, by the stems of the language before.
    giveUp: async () => {},
  });

async function reindexOne(trx: Trx, projectId: string, referenceId: string): Promise<boolean> {
  const language = (await lockReference(trx, projectId, referenceId))?.language;
  const content = language && (await findContentToReindex(trx, referenceId, language));
  if (!content) return false;
  const chunks = await findChunks(trx, projectId, [content.id]);
  await saveTerms(trx, content.id, language, termVectors(chunks, content.path.at(-1) ?? '', language));
  return true;
}
