import type { EngineOptions } from '../engine-options.ts';
import { Lane } from './lane.ts';

/** Work is parted by how it spends its time, so that no kind can queue in front of another or wait on itself. */
export interface Lanes {
  /** Short steps in PDFium: a few pages, or one chapter. */
  readonly pages: Lane;
  /** Seconds a page. Its threads, with their language models, leave when the work ends. */
  readonly ocr: Lane;
  /** Work on a whole file. For a PDF it mostly waits for the other two, so the lane is wider than the machine. */
  readonly files: Lane;
}

export function createLanes({ threads, memoryMb }: EngineOptions): Lanes {
  return {
    pages: new Lane({ width: threads, spareThreads: threads + 2, keptThreads: threads, memoryMb }),
    ocr: new Lane({ width: threads, spareThreads: 0, keptThreads: 0, memoryMb }),
    files: new Lane({ width: threads + 2, spareThreads: 2 * threads + 8, keptThreads: 1, memoryMb }),
  };
}
