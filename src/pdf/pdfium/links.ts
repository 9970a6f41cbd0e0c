import type { Link } from '../../document/page.ts';
import { printable } from '../clean-text.ts';
import type { Frame } from '../drawing.ts';
import { destOfAction, readDestination } from './destination.ts';
import type { OpenDocument } from './pdfium.ts';

function targetOf(file: OpenDocument, link: number): Link['target'] | null {
  const { pdfium, handle } = file;
  const action = pdfium.api.FPDFLink_GetAction(link);
  if (!action) return readDestination(file, pdfium.api.FPDFLink_GetDest(handle, link));
  const url = printable(
    pdfium.readString('utf8', (...out) => pdfium.api.FPDFAction_GetURIPath(handle, action, ...out)),
  );
  return url ? { url } : readDestination(file, destOfAction(file, action));
}

export function readLinks(file: OpenDocument, page: number, frame: Frame): Link[] {
  const { pdfium } = file;
  const links: Link[] = [];
  for (let position = 0; ; ) {
    pdfium.words[pdfium.scratch >> 2] = position;
    if (!pdfium.api.FPDFLink_Enumerate(page, pdfium.scratch, pdfium.scratch + 4)) return links;
    position = pdfium.uint(0);
    const link = pdfium.uint(1);
    const target = targetOf(file, link);
    if (target && pdfium.api.FPDFLink_GetAnnotRect(link, pdfium.scratch)) {
      links.push({ box: pdfium.box(frame.matrix), target });
    }
  }
}
