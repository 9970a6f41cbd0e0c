import { readAll } from '../api/read-all.ts';
import { request } from '../api/request.ts';
import { type SectionFragment, SectionsDocument } from '../generated/operations.ts';

interface Sections {
  readonly sections: readonly SectionFragment[];
  readonly skippedPages: readonly number[];
}

export async function readSections(runId: string): Promise<Sections> {
  const { splitRun } = await request(SectionsDocument, { runId });
  const sections = await readAll(
    async (after) => (await request(SectionsDocument, { runId, after })).splitRun.sections,
    splitRun.sections,
  );
  return { sections, skippedPages: splitRun.skippedPages };
}
