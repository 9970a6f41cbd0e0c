import type { Page } from '../../document/page.ts';
import { frameOf, turnFrame } from '../pdfium/frame.ts';
import type { PdfFile } from '../pdfium/pdf-file.ts';
import { buildLines } from './build-lines.ts';
import { readDrawing } from './drawing.ts';
import { Fonts } from './fonts.ts';
import { readLinks } from './links.ts';
import { pageLabel } from './metadata.ts';
import { readText, turnOf } from './read-text.ts';
import { judgeTextLayer } from './text-layer.ts';

function readTurned(file: PdfFile, number: number, turn: number): Page {
  const { pdfium } = file;
  const frame = turnFrame(frameOf(file, number), turn);
  const { drawing, runs, links } = file.withPage(number, (page) => {
    const drawing = readDrawing(pdfium, page, frame);
    return { drawing, runs: readText(pdfium, Fonts.of(file), drawing), links: readLinks(file, page, frame) };
  });
  const needed = turn === 0 ? turnOf(runs) : 0;
  if (needed > 0) return readTurned(file, number, needed);

  const lines = buildLines(runs, drawing.rules);
  const textLayer = judgeTextLayer(lines, drawing, frame);
  const artwork = drawing.artwork.groups();
  return {
    number,
    label: pageLabel(file, number),
    width: frame.width,
    height: frame.height,
    ...(turn > 0 && { turn }),
    textLayer,
    origin: textLayer === 'missing' || textLayer === 'garbled' ? 'none' : 'text-layer',
    lines,
    links,
    rules: drawing.rules,
    images: drawing.images,
    ...(drawing.dots.length > 0 && { dots: drawing.dots }),
    ...(artwork.length > 0 && { artwork }),
  };
}

/** Reads a one-based page from its text layer. */
export const readPage = (file: PdfFile, number: number): Page => readTurned(file, number, 0);
