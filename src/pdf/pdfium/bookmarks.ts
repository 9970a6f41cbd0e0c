import type { Bookmark } from '../../document/page.ts';
import { cleanText } from '../clean-text.ts';
import { destOfAction, readDestination } from './destination.ts';
import type { OpenDocument } from './pdfium.ts';

const MAX_DEPTH = 32;

/** The outline. An item is read once, so a damaged outline that loops still ends. */
export function readBookmarks(file: OpenDocument): Bookmark[] {
  const { pdfium, handle } = file;
  const { api } = pdfium;
  const seen = new Set<number>();

  function childrenOf(parent: number, depth: number): Bookmark[] {
    const children: Bookmark[] = [];
    let item = depth < MAX_DEPTH ? api.FPDFBookmark_GetFirstChild(handle, parent) : 0;
    for (; item && !seen.has(item); item = api.FPDFBookmark_GetNextSibling(handle, item)) {
      seen.add(item);
      const action = api.FPDFBookmark_GetAction(item);
      children.push({
        title: cleanText(pdfium.readString('utf16le', (...out) => api.FPDFBookmark_GetTitle(item, ...out))),
        destination: readDestination(
          file,
          action ? destOfAction(file, action) : api.FPDFBookmark_GetDest(handle, item),
        ),
        children: childrenOf(item, depth + 1),
      });
    }
    return children;
  }
  return childrenOf(0, 0);
}
