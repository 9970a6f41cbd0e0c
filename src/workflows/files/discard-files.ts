import { defineTask, type Task } from '../../store/queue/job.ts';
import { DISCARD_FILES } from '../jobs.ts';
import type { Services } from '../services.ts';

/** Files go only once the transaction that dropped their rows has committed. */
export const discardFilesTask = ({ blobs }: Services): Task =>
  defineTask(DISCARD_FILES, {
    run: (files) => ('keys' in files ? blobs.delete(files.keys) : blobs.deletePrefix(files.prefix)),
    // They are orphans now, and are collected as such.
    giveUp: async () => {},
  });
