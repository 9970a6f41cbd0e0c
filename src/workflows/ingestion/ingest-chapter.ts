import { Readable } from 'node:stream';
import { toSharedBytes } from '../../document/shared-bytes.ts';
import type { RenderedChapter } from '../../engine/engine.ts';
import type { Task } from '../../store/queue/job.ts';
import { cached, loadFile, loadReadingOfRun, loadSource } from '../files/file-cache.ts';
import { freeBytes } from '../files/free-bytes.ts';
import { INGEST_CHAPTER } from '../jobs.ts';
import { analyseFile } from '../runs/analyse-file.ts';
import { type Assignment, defineWork } from '../runs/define-work.ts';
import type { Services } from '../services.ts';
import { contentRows, filesOf } from './content-rows.ts';

export const ingestChapterTask = (services: Services): Task =>
  defineWork(services, INGEST_CHAPTER, async (assignment) => {
    const { projectId, runId, work } = assignment;
    const rendered = await render(services, assignment);
    const rows = await contentRows(projectId, runId, work, rendered);
    const files = filesOf(rendered);
    if (rows.content.filesBlobKey) await services.blobs.put(rows.content.filesBlobKey, Readable.from(files));
    freeBytes(files);

    const [span] = work.spans;
    const pages = span.kind === 'pages' ? span.pageEnd - span.pageStart + 1 : 0;
    const usage = { ...rendered.usage, pagesIngested: pages, pagesRetried: work.attempts > 1 ? pages : 0 };
    return { unreadPages: rendered.unreadPages, rows, usage };
  });

async function render({ blobs, engine }: Services, { work, control }: Assignment): Promise<RenderedChapter> {
  const { title, spans, subheadings, language, config, readingBlobKey } = work;
  const file = await loadSource(blobs, { ...work, id: work.referenceId });
  // A span of blocks counts those of its own reading. A later parser may find other blocks.
  const load = spans[0].kind === 'blocks' ? loadFile : loadReadingOfRun;
  const reading =
    (await load(blobs, readingBlobKey)) ??
    (await cached(readingBlobKey, async () => toSharedBytes((await analyseFile(engine, file, config, {})).reading)));

  const noisePhrases = (config.kind === 'BOOK' && config.options.noisePhrases) || [];
  const request = { title, span: spans[0], subheadings, language, noisePhrases, chunkSize: config.chunkSize };
  return engine.renderChapter(file, reading, { ...request, searchable: true }, control);
}
