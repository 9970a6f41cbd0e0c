import { readAll } from '../api/read-all.ts';
import { request } from '../api/request.ts';
import { ChaptersDocument } from '../generated/operations.ts';
import type { Cut } from './cut.ts';

export async function readChapters(
  runId: string,
  signal?: AbortSignal,
): Promise<{ revision: number; cuts: readonly Cut[] }> {
  const { splitRun } = await request(ChaptersDocument, { runId }, { signal });
  const cuts = await readAll(
    async (after) => (await request(ChaptersDocument, { runId, after }, { signal })).splitRun.chapters,
    splitRun.chapters,
  );
  return { revision: splitRun.revision, cuts };
}
