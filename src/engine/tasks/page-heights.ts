import { unpackPages } from '../packing/packed-page.ts';

/** A page that only OCR can read may yet turn out to lie on its side. */
export const heightsOfPages = ({ pages }: { pages: Uint8Array }): number[] =>
  unpackPages(pages).map(({ origin, width, height }) => (origin === 'none' ? Math.max(width, height) : height));
