import { findPublishedChunks, type StoredChunk } from '../../store/chunks.ts';
import { toGlobalId } from '../../store/ids.ts';
import type { Reference } from '../../store/references.ts';
import type { Services } from '../services.ts';
import type { References } from './every-reference.ts';

function lineOf(reference: Reference, chunk: StoredChunk): string {
  const { id, contentHash, text, path, headings, pageStart, pageEnd, printedPageStart, printedPageEnd } = chunk;
  return `${JSON.stringify({
    id,
    contentHash,
    text,
    chapterPath: path,
    headings,
    pageStart,
    pageEnd,
    printedPageStart,
    printedPageEnd,
    chapterId: toGlobalId('Chapter', chunk.segmentId),
    chapterRevision: chunk.revision,
    referenceId: toGlobalId('Reference', reference.id),
    referenceTitle: reference.title,
    language: reference.language ?? chunk.language,
    metadata: reference.metadata,
  })}\n`;
}

/** What search serves, as JSON Lines. A reference is read in one statement, so no edit is caught halfway. */
export async function* exportChunks({ db }: Services, references: References): AsyncGenerator<string> {
  for await (const reference of references) {
    for (const chunk of await findPublishedChunks(db, reference.projectId, reference.id))
      yield lineOf(reference, chunk);
  }
}
