import { type Box, centreY, heightOf, overlapX } from '../../document/box.ts';
import type { Line, Page } from '../../document/page.ts';
import type { OcrRequest } from '../../document/page-source.ts';
import type { PdfFile } from '../pdfium/pdf-file.ts';
import { readPage } from '../read/read-page.ts';
import { sheetOf } from './page-sheet.ts';
import { modelFor } from './read-line.ts';
import type { Sheet } from './sheet.ts';
import { prominentLines } from './skim.ts';
import { loadTesseract, type Model, type Tesseract } from './tesseract.ts';

interface Job {
  readonly layer: Page;
  readonly sheet: Sheet;
  readonly tesseract: Tesseract;
  readonly model: Model;
}

function liesIn(box: Box, region: Box): boolean {
  const reach = 0.25 * heightOf(box);
  return overlapX(box, region) > 0 && centreY(box) > region.top - reach && centreY(box) < region.bottom + reach;
}

/** A garbled line's letters are wrong, but its size and style are exact. */
function styledAs(line: Line, { size, bold, font, colour }: Line): Line {
  const isCredible = size > 0.5 * line.size && size < 2 * line.size;
  return isCredible
    ? { ...line, size, bold, font, colour, words: line.words.map((word) => ({ ...word, size, bold })) }
    : line;
}

/** Each line that is read takes the place of the lines of the text layer under it. */
function readRegions({ layer, sheet, tesseract, model }: Job, regions: readonly Box[]): Page {
  const read = sheet.page.lines
    .filter((line) => regions.some((region) => liesIn(sheet.unread(line, model).box, region)))
    .flatMap((line) => sheet.read(tesseract, line, model) ?? []);
  const placed = new Set<Line>();
  const lines = layer.lines.flatMap((old) => {
    const over = old.role === 'text' ? read.filter((line) => liesIn(old.box, line.box)) : [];
    if (over.length === 0) return [old];
    const fresh = over.filter((line) => !placed.has(line));
    for (const line of fresh) placed.add(line);
    return fresh.map((line) => styledAs(line, old));
  });
  return { ...layer, lines: [...lines, ...read.filter((line) => !placed.has(line))] };
}

function skimPage({ layer, sheet, tesseract, model }: Job): Page {
  const chosen = prominentLines(sheet.page);
  const lines = sheet.page.lines.flatMap((line) =>
    chosen.has(line) ? (sheet.read(tesseract, line, model) ?? []) : sheet.unread(line, model),
  );
  return { ...layer, origin: 'none', lines };
}

function readWhole({ layer, sheet, tesseract, model }: Job): Page {
  const lines = sheet.page.lines.flatMap((line) => sheet.read(tesseract, line, model) ?? []);
  const origin = sheet.isMostlyRead(lines) ? 'ocr' : 'none';
  // The image of a scanned page is no figure, and its ruling lines are only ink.
  const isScan = layer.textLayer === 'missing' && lines.length > 0;
  return { ...layer, origin, lines, ...(isScan && { rules: sheet.rules, images: sheet.pictures }) };
}

/** A page with OCR in place of its text layer. `language` is a BCP 47 tag. */
export async function recognisePage(file: PdfFile, request: OcrRequest, language: string): Promise<Page> {
  const tesseract = await loadTesseract();
  const layer = readPage(file, request.page);
  const job = { layer, sheet: sheetOf(file, request.page, layer.turn), tesseract, model: modelFor(language) };
  if (request.regions) return readRegions(job, request.regions);
  return request.skim ? skimPage(job) : readWhole(job);
}
