import type { GlyphPage } from '../../document/glyphs.ts';
import type { Page } from '../../document/page.ts';
import { type PageBuffer, SIGNATURE } from '../../document/page-buffer/format.ts';
import { glyphPageIn, ocrRequestIn, pageIn } from '../../document/page-buffer/page-view.ts';
import type { OcrRequest } from '../../document/page-source.ts';
import { toSharedBytes } from '../../document/shared-bytes.ts';
import { wordAt } from './bundle.ts';
import { releasedOcrRequest, releasedPage } from './released-page.ts';

const isReleased = (buffer: PageBuffer): boolean => wordAt(buffer, 0) !== SIGNATURE;

/** For posting to a thread. Pages that were read or loaded from storage lie in shared memory already, and are not copied. */
export const sharedPages = (buffers: readonly PageBuffer[]): PageBuffer[] => buffers.map(toSharedBytes);

export const viewPages = (buffers: readonly PageBuffer[]): Page[] =>
  sharedPages(buffers).map((buffer) => (isReleased(buffer) ? releasedPage(buffer) : pageIn(buffer)));

export const ocrRequestOf = (buffer: PageBuffer): OcrRequest | null =>
  isReleased(buffer) ? releasedOcrRequest(buffer) : ocrRequestIn(buffer);

/** The release kept no glyphs. */
export const viewGlyphs = (buffers: readonly PageBuffer[]): GlyphPage[] =>
  buffers.filter((buffer) => !isReleased(buffer)).map(glyphPageIn);
