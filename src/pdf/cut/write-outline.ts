import { type PDFContext, PDFHexString, type PDFObject, type PDFRef } from '@cantoo/pdf-lib';
import type { Bookmark, Destination } from '../../document/page.ts';

/** Writes bookmarks with every branch open, and returns their root. */
export function writeOutline(
  target: PDFContext,
  bookmarks: readonly Bookmark[],
  place: (destination: Destination) => PDFObject | undefined,
): PDFRef {
  function writeChildren(
    children: readonly Bookmark[],
    parent: PDFRef,
  ): { First?: PDFRef; Last?: PDFRef; Count?: number } {
    if (children.length === 0) return {};
    const refs = children.map(() => target.nextRef());
    let count = children.length;
    children.forEach((bookmark, i) => {
      const ref = refs[i] as PDFRef;
      const below = writeChildren(bookmark.children, ref);
      count += below.Count ?? 0;
      const item = target.obj({
        Title: PDFHexString.fromText(bookmark.title),
        Dest: bookmark.destination ? place(bookmark.destination) : undefined,
        Parent: parent,
        Prev: refs[i - 1],
        Next: refs[i + 1],
        ...below,
      });
      target.assign(ref, item);
    });
    return { First: refs[0], Last: refs.at(-1), Count: count };
  }

  const root = target.nextRef();
  target.assign(root, target.obj({ Type: 'Outlines', ...writeChildren(bookmarks, root) }));
  return root;
}
