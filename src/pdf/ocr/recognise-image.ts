import type { Page } from '../../document/page.ts';
import { decodeImage } from './decode-image.ts';
import { findInkLines } from './ink-lines.ts';
import { PAGE_PIXELS } from './page-ink.ts';
import { readWhole } from './recognise-page.ts';
import { loadRecogniser } from './recogniser.ts';
import { resample, turnedBy } from './resample.ts';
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
  const sheetAt = (turn: number): Sheet =>
    new Sheet(findInkLines(turnedBy(pixels, turn), PIXELS_A_POINT), recognise, language ?? 'und');
  const blank: Page = {
    number: 1,
    label: null,
    width: pixels.width / PIXELS_A_POINT,
    height: pixels.height / PIXELS_A_POINT,
    textLayer: 'missing',
    origin: 'none',
    lines: [],
    links: [],
    rules: [],
    images: [],
  };
  return { ...readWhole(blank, sheetAt, false), images: [] };
}
