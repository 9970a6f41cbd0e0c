import { type Box, overlapX, sharedArea, widthOf } from '../../document/box.ts';
import type { Line, Page } from '../../document/page.ts';
import type { OcrRequest } from '../../document/page-source.ts';
import type { LearntLetters } from '../fonts/learnt.ts';
import type { PdfFile } from '../pdfium/pdf-file.ts';
import { readPage } from '../read/read-page.ts';
import { isBarePaper } from './bare-paper.ts';
import type { InkLine } from './ink-lines.ts';
import { liesIn, mergeLines } from './merge-lines.ts';
import { inkOfPage } from './page-ink.ts';
import { isPlate, mayHoldScan } from './plates.ts';
import { mayBeSpecks } from './print.ts';
import { readLettering } from './read-lettering.ts';
import { loadRecogniser, type Model } from './recogniser.ts';
import { Sheet } from './sheet.ts';
import { hasSidewaysText, withSidewaysText } from './sideways.ts';
import { prominentLines } from './skim.ts';

const linesUnder = (box: Box, layer: Page): Line[] =>
  layer.lines.filter((line) => line.role === 'text' && liesIn(line.box, box));

const garbledUnder = (layer: Page, sheet: Sheet, line: InkLine): Line[] =>
  linesUnder(sheet.unread(line).box, layer).filter((under) => under.garbled);

/** Garbled Arabic is Arabic in any book. */
const modelOver = (garbled: readonly Line[]): Model | undefined =>
  garbled.some(({ direction }) => direction === 'rtl') ? 'ara' : undefined;

/** A text layer, even a garbled one, vouches that there is text to read. */
function readOver(layer: Page, sheet: Sheet, line: InkLine): Line | never[] {
  const garbled = garbledUnder(layer, sheet, line);
  return sheet.read(line, garbled.length > 0, modelOver(garbled)) ?? [];
}

/** Of a line's width. */
const MIN_KNOWN_SHARE = 0.6;

/** Whether the text layer already says what stands in a box. */
function isKnown(box: Box, layer: Page): boolean {
  const under = linesUnder(box, layer);
  const covered = under.reduce((sum, line) => sum + overlapX(line.box, box), 0);
  return under.every((line) => !line.garbled) && covered > MIN_KNOWN_SHARE * widthOf(box);
}

/** Each region is a garbled line, or lettering that may be a heading. */
function readRegions(layer: Page, sheet: Sheet, regions: readonly Box[]): Page {
  const isLettering = (region: Box): boolean => (layer.lettering ?? []).some((box) => sharedArea(box, region) > 0);
  const garbled = regions.filter((region) => !isLettering(region));
  const recognised = sheet.linesIn(garbled).flatMap((line) => readOver(layer, sheet, line));
  return readLettering({ ...layer, lines: mergeLines(layer.lines, recognised) }, sheet, regions.filter(isLettering));
}

const unknownLines = (layer: Page, sheet: Sheet): InkLine[] =>
  sheet.page.lines.filter((line) => !isKnown(sheet.unread(line).box, layer));

function readUnknown(layer: Page, sheet: Sheet, skim: boolean): Page {
  const wanted = unknownLines(layer, sheet);
  const chosen = skim ? prominentLines(sheet.page) : new Set(wanted);
  const recognised = wanted.flatMap((line): Line | never[] => {
    if (chosen.has(line)) return readOver(layer, sheet, line);
    return mayBeSpecks(line) ? [] : sheet.unread(line);
  });
  const lines = mergeLines(layer.lines, recognised).filter((line) => !line.garbled);
  // The image of a scanned page is no figure, and its ruling lines are only ink.
  const isScan = layer.textLayer === 'missing' && (recognised.length > 0 || isBarePaper(sheet.page.ink));
  return {
    ...layer,
    origin: !skim && sheet.isMostlyRead(layer.textLayer === 'missing') ? 'ocr' : 'none',
    lines,
    ...(isScan && { rules: skim ? [] : sheet.rules, images: recognised.length > 0 ? sheet.pictures : [] }),
  };
}

function turned(layer: Page, turn: number): Page {
  const [width, height] =
    turn % 2 === (layer.turn ?? 0) % 2 ? [layer.width, layer.height] : [layer.height, layer.width];
  return { ...layer, width, height, turn, lines: [], links: [], images: [] };
}

/** Reads what a page's text layer lacks, whichever way up that is. `sheetAt` gives the page after so many quarter turns. */
export function readWhole(layer: Page, sheetAt: (turn: number) => Sheet, skim: boolean): Page {
  const sheet = sheetAt(layer.turn ?? 0);
  const isMissing = layer.textLayer === 'missing';
  const readTurned = (quarters: number): Page | null => {
    const turn = ((layer.turn ?? 0) + quarters) % 4;
    const other = sheetAt(turn);
    return other.readsWell() ? readUnknown(turned(layer, turn), other, skim) : null;
  };
  const hasFigures = isPlate(layer, sheet.page, unknownLines(layer, sheet));
  const sideways = isMissing && hasSidewaysText(sheet.page) ? (readTurned(1) ?? readTurned(3)) : null;
  if (hasFigures && !sideways && !mayHoldScan(layer)) return { ...layer, textLayer: 'good', origin: 'text-layer' };
  const page = { ...readUnknown(layer, sheet, skim), ...(hasFigures && { images: layer.images }) };
  if (sideways) return withSidewaysText(page, sideways, layer.lines);
  return (isMissing && sheet.mayBeUpsideDown && readTurned(2)) || page;
}

/** A page with OCR in place of what its text layer lacks or garbles. `language` is a BCP 47 tag. */
export async function recognisePage(
  file: PdfFile,
  request: OcrRequest,
  language: string,
  letters?: LearntLetters,
): Promise<Page> {
  const { page: number, regions, skim = false } = request;
  const recognise = await loadRecogniser();
  const layer = readPage(file, number, letters);
  const sheetAt = (turn = 0): Sheet => new Sheet(inkOfPage(file, number, turn, regions), recognise, language);
  return regions ? readRegions(layer, sheetAt(layer.turn), regions) : readWhole(layer, sheetAt, skim);
}
