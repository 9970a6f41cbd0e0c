import type { Task } from '../store/queue/job.ts';
import { discardFilesTask } from './files/discard-files.ts';
import { ingestChapterTask } from './ingestion/ingest-chapter.ts';
import { reindexTask } from './ingestion/reindex.ts';
import { extractSectionTask } from './packets/extract-section.ts';
import { settleRowsTask } from './rows/settle-rows-task.ts';
import { analyseRunTask } from './runs/analyse-run.ts';
import type { Services } from './services.ts';

export const tasksOf = (services: Services): Task[] =>
  [analyseRunTask, ingestChapterTask, extractSectionTask, settleRowsTask, reindexTask, discardFilesTask].map((task) =>
    task(services),
  );
