import type { PageBuffer } from '../../document/page-buffer/format.ts';
import { viewPages } from '../packing/page-buffers.ts';

/** A page that only OCR can read may yet turn out to lie on its side. */
export const heightsOfPages = ({ pages }: { pages: readonly PageBuffer[] }): number[] =>
  viewPages(pages).map(({ origin, width, height }) => (origin === 'none' ? Math.max(width, height) : height));
