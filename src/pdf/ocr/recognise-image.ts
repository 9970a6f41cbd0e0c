import { imageMeta } from 'image-meta';
import type { Page } from '../../document/page.ts';
import { SHEET_PIXELS } from './page-sheet.ts';
import { modelFor } from './read-line.ts';
import { resample } from './resample.ts';
import { languageOfInk } from './scan-language.ts';
import { Sheet } from './sheet.ts';
import { loadTesseract } from './tesseract.ts';

const PIXELS_A_POINT = 200 / 72;
/** A screenshot's text is about half the size of a scan's. */
const MAX_ENLARGEMENT = 2;

/** A PNG, JPEG, WebP or GIF file as a page. With a null language it is told from the image. */
export async function recogniseImage(bytes: Uint8Array, language: string | null): Promise<Page> {
  const tesseract = await loadTesseract();
  const decoded = tesseract.decode(bytes, imageMeta(bytes).orientation ?? 1);
  const pixels = resample(
    decoded,
    Math.min(MAX_ENLARGEMENT, Math.sqrt(SHEET_PIXELS / (decoded.width * decoded.height))),
  );
  const sheet = new Sheet(pixels, PIXELS_A_POINT);
  const model = modelFor(language ?? languageOfInk(tesseract, [sheet.page]));
  const lines = sheet.page.lines.flatMap((line) => sheet.read(tesseract, line, model) ?? []);
  return {
    number: 1,
    label: null,
    width: pixels.width / PIXELS_A_POINT,
    height: pixels.height / PIXELS_A_POINT,
    textLayer: 'missing',
    origin: sheet.isMostlyRead(lines) ? 'ocr' : 'none',
    lines,
    links: [],
    rules: sheet.rules,
    images: [],
  };
}
