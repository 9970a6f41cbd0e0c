import { Fonts } from './fonts.ts';
import { DOCUMENT } from './internals.ts';
import { Layers } from './layers.ts';
import { PdfObject } from './pdf-object.ts';
import type { OpenDocument } from './pdfium.ts';

/** What the pages of an open file have in common. */
export interface ParsedFile extends OpenDocument {
  readonly catalog: PdfObject;
  readonly layers: Layers;
  readonly fonts: Fonts;
}

export function parsedFileOf(document: OpenDocument): ParsedFile {
  const catalog = new PdfObject(document.pdfium, document.pdfium.word(document.handle + DOCUMENT.catalog));
  return { ...document, catalog, layers: new Layers(catalog), fonts: new Fonts(document) };
}
