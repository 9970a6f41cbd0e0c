import type { Page } from '../../document/page.ts';
import { decodeImage } from './decode-image.ts';
import { findInkLines } from './ink-lines.ts';
import { PAGE_PIXELS } from './page-ink.ts';
import { loadRecogniser, modelFor } from './recogniser.ts';
import { resample } from './resample.ts';
import { languageOfInk } from './scan-language.ts';
import { Sheet } from './sheet.ts';

const PIXELS_A_POINT = 200 / 72;
/** A screenshot's text is about half the size of a scan's. */
const MAX_ENLARGEMENT = 2;

/** A PNG, JPEG, WebP or GIF file as a page. With a null language it is told from the image. */
export async function recogniseImage(bytes: Uint8Array, language: string | null): Promise<Page> {
  const recognise = await loadRecogniser();
  const decoded = await decodeImage(bytes);
  const pixels = resample(
    decoded,
    Math.min(MAX_ENLARGEMENT, Math.sqrt(PAGE_PIXELS / (decoded.width * decoded.height))),
  );
  const page = findInkLines(pixels, PIXELS_A_POINT);
  const sheet = new Sheet(page, recognise, modelFor(language ?? languageOfInk(recognise, [page])));
  const lines = page.lines.flatMap((line) => sheet.read(line) ?? []);
  return {
    number: 1,
    label: null,
    width: pixels.width / PIXELS_A_POINT,
    height: pixels.height / PIXELS_A_POINT,
    textLayer: 'missing',
    origin: sheet.isMostlyRead(true) ? 'ocr' : 'none',
    lines,
    links: [],
    rules: sheet.rules,
    images: [],
  };
}
