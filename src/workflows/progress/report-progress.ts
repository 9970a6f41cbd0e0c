import { FascicleError } from '../../document/fascicle-error.ts';
import type { TaskControl } from '../../engine/engine.ts';
import type { PageProgress } from '../../store/model.ts';
import type { Job } from '../../store/queue/job.ts';

const INTERVAL_MS = 500;

/**
 * Saves an attempt's progress now and then. `save` says whether the attempt still counts: where it does not, because its
 * run was cancelled or deleted, the work is stopped.
 */
export function reportProgress(job: Job, save: (progress: PageProgress) => Promise<boolean>): TaskControl {
  const unwanted = new AbortController();
  let last: { stage: string; at: number } | undefined;
  let saving = Promise.resolve();
  return {
    signal: AbortSignal.any([job.signal, unwanted.signal]),
    onProgress(progress) {
      if (last?.stage === progress.stage && performance.now() - last.at < INTERVAL_MS) return;
      last = { stage: progress.stage, at: performance.now() };
      saving = saving
        .then(async () => {
          // The fence turns this error away. Any other would be retried, and oust the attempt that counts.
          if (!(await save(progress))) unwanted.abort(new FascicleError('CONFLICT', 'This attempt no longer counts.'));
        })
        .catch((err) => job.log.warn({ err }, 'Could not save progress'));
    },
  };
}
