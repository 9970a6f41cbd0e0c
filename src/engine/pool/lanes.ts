import type { EngineOptions } from '../engine-options.ts';
import { Lane } from './lane.ts';
import { Scheduler } from './scheduler.ts';

/** Work is parted by how it spends its time, so that no kind can queue in front of another or wait on itself. */
export interface Lanes {
  /** Short steps in PDFium: a few pages, or one chapter. */
  readonly pages: Lane;
  /** Slow beside reading a page. Its threads, with their language models, leave when the work ends. */
  readonly ocr: Lane;
  /** Work on a whole file. While it waits for the other two, it gives its thread to whoever wants one. */
  readonly files: Lane;
}

export function createLanes({ threads, memoryMb }: EngineOptions): Lanes {
  const scheduler = new Scheduler(threads);
  const lane = (spareThreads: number, keptThreads: number): Lane =>
    new Lane({ width: threads, spareThreads, keptThreads, memoryMb }, scheduler);
  return { pages: lane(threads + 2, threads), ocr: lane(1, 0), files: lane(threads + 4, 1) };
}
