import { slicesOf } from '../../document/slices.ts';
import { findChunks, findContentToReindex, saveTerms } from '../../store/chunks.ts';
import { defineTask, type Job, type Task } from '../../store/queue/job.ts';
import { findReferences, lockReference } from '../../store/references.ts';
import { REINDEX_REFERENCE } from '../jobs.ts';
import { inDatabaseShare } from '../projects/share-database.ts';
import type { Services } from '../services.ts';

/** Indexes a reference's chunks in the language that it now has, one chapter to a transaction. */
export const reindexTask = (services: Services): Task =>
  defineTask(REINDEX_REFERENCE, {
    async run({ referenceId }, job) {
      while (await reindexOne(services, job, referenceId));
    },
    // The chunks can still be found, by the stems of the language before.
    giveUp: async () => {},
  });

async function reindexOne(services: Services, { projectId, signal }: Job, referenceId: string): Promise<boolean> {
  const { db, engine } = services;
  const language = (await findReferences(db, projectId, [referenceId]))[0]?.language;
  const content = language && (await findContentToReindex(db, referenceId, language));
  if (!content) return false;

  const chunks = await findChunks(db, projectId, [content.id]);
  const title = content.path.at(-1) ?? '';
  const terms: string[] = [];
  for (const { length } of slicesOf(chunks, ({ text }) => text.length)) {
    // A chunk's terms run on into the next.
    const slice = chunks.slice(terms.length, terms.length + length + 1);
    terms.push(
      ...(await engine.searchTerms(projectId, { chunks: slice, title, language }, { signal })).slice(0, length),
    );
  }
  await inDatabaseShare(services, projectId, () =>
    db.transaction().execute(async (trx) => {
      const reference = await lockReference(trx, projectId, referenceId);
      if (reference?.language === language) await saveTerms(trx, content.id, language, terms);
    }),
  );
  return true;
}
