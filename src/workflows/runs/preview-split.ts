import type { BookSplit } from '../../splitting/book/book-split.ts';
import { newId } from '../../store/ids.ts';
import { requireReference } from '../../store/references.ts';
import { recordUsage } from '../../store/usage.ts';
import type { Upload } from '../files/upload.ts';
import type { Services } from '../services.ts';
import { chooseSplitter, type SplitterChoice } from '../splitters/choose-splitter.ts';
import { analyseFile, analyseReference } from './analyse-file.ts';

/** Splits an upload, or the reference with that id. Nothing is kept but the count of pages read. */
export async function previewSplit(
  services: Services,
  projectId: string,
  source: Upload | string,
  splitter: SplitterChoice,
  signal: AbortSignal,
): Promise<BookSplit> {
  const { db, engine } = services;
  const { config } = await chooseSplitter(db, projectId, splitter);
  const { split, usage } =
    typeof source === 'string'
      ? await analyseReference(services, await requireReference(db, projectId, source), config, { signal })
      : await analyseFile(engine, { ...source, id: newId(), owner: projectId }, config, { signal });
  await recordUsage(db, projectId, usage);
  return split;
}
