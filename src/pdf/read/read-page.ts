import type { Page } from '../../document/page.ts';
import { frameOf } from '../pdfium/frame.ts';
import type { PdfFile } from '../pdfium/pdf-file.ts';
import { buildLines } from './build-lines.ts';
import { readDrawing } from './drawing.ts';
import { Fonts } from './fonts.ts';
import { readLinks } from './links.ts';
import { pageLabel } from './metadata.ts';
import { readGlyphs } from './read-glyphs.ts';

/** Reads a one-based page from its text layer. */
export function readPage(file: PdfFile, number: number): Page {
  const { pdfium } = file;
  const frame = frameOf(file, number);
  const fonts = Fonts.of(file);
  return file.withPage(number, (page) => {
    const { rules, images, markings } = readDrawing(pdfium, page, frame);
    const textPage = pdfium.api.FPDFText_LoadPage(page);
    try {
      const lines = buildLines(readGlyphs({ pdfium, textPage, frame, fonts, markings }), rules);
      const textLayer = lines.length > 0 ? 'good' : images.length > 0 ? 'missing' : 'blank';
      return {
        number,
        label: pageLabel(file, number),
        width: frame.width,
        height: frame.height,
        textLayer,
        origin: textLayer === 'missing' ? 'none' : 'text-layer',
        lines,
        links: readLinks(file, page, frame),
        rules,
        images,
      };
    } finally {
      pdfium.api.FPDFText_ClosePage(textPage);
    }
  });
}
