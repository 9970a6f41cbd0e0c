import type { PageBuffer } from '../../document/page-buffer/format.ts';
import { bufferOf } from '../../document/page-buffer/page-writer.ts';
import { allocateShared } from '../../document/shared-bytes.ts';
import { readPageBuffer } from '../../pdf/read/read-page.ts';
import type { SourceFile } from '../engine.ts';
import { bundle } from '../packing/bundle.ts';
import { lettersIn } from './learnt-letters.ts';
import { withPdf } from './open-files.ts';
import { unreadPage } from './unread-page.ts';

/** No page is begun after this long, which keeps turns short and makes the task's time limit that of one page. */
const TURN_MS = 200;

interface Input {
  readonly file: SourceFile;
  readonly pages: readonly number[];
  /** The reading's. */
  readonly letters: Uint8Array;
}

/** Reads the first of the pages, and as many more as fit in a turn. */
export function readPages({ file, pages, letters }: Input): Promise<Uint8Array> {
  return withPdf(file, (pdf) => {
    const end = performance.now() + TURN_MS;
    const learnt = lettersIn(letters);
    const read: PageBuffer[] = [];
    for (const number of pages) {
      try {
        read.push(readPageBuffer(pdf, number, learnt));
      } catch (error) {
        read.push(bufferOf(unreadPage(number, error)));
      }
      if (performance.now() > end) break;
    }
    return bundle(read, allocateShared);
  });
}
