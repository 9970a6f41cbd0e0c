import type { Page } from '../../document/page.ts';
import type { PageBuffer } from '../../document/page-buffer/format.ts';
import { pageIn } from '../../document/page-buffer/page-view.ts';
import { PageWriter } from '../../document/page-buffer/page-writer.ts';
import type { LoadedPage } from '../drawing.ts';
import type { LearntLetters } from '../fonts/learnt.ts';
import { hasMathSigns } from '../formulas/may-hold-formulas.ts';
import type { PdfFile } from '../pdfium/pdf-file.ts';
import { markMonospace, mendSizes } from './bitmap-fonts.ts';
import { nameBitmapSigns } from './bitmap-signs.ts';
import { writeLines } from './build-lines.ts';
import { Coats } from './coats.ts';
import { markGarbledFonts } from './garbled.ts';
import { Glyphs } from './glyph.ts';
import { graphicsOf } from './graphics.ts';
import { withoutHiddenText } from './hidden-text.ts';
import { identifyGlyphs } from './identify-glyphs.ts';
import { findLettering } from './lettering.ts';
import { readRuns } from './read-runs.ts';
import { strokesOf } from './strokes.ts';
import { judgeTextLayer } from './text-layer.ts';
import { turnOf } from './turn.ts';
import { withoutFilledBlanks, writeTypedValues } from './typed-values.ts';
import { elideVerses, verseBoxes } from './verses.ts';
import { originsOf, writeGlyphs } from './write-glyphs.ts';

function readTurned(
  page: LoadedPage,
  name: Pick<Page, 'number' | 'label'>,
  turn: number,
  letters: LearntLetters | undefined,
): PageBuffer {
  const drawing = page.drawing(turn);
  const { frame, annotations } = drawing;
  const graphics = graphicsOf(drawing);
  const { rules, strokes, images, dots, artwork } = graphics;
  const glyphs = new Glyphs(drawing.codes.length);
  const drawn = readRuns(glyphs, drawing, letters);
  mendSizes(glyphs, drawn);
  const filled = annotations.filter(({ hasText }) => hasText).map(({ box }) => box);
  const coats = new Coats(drawing);
  const shown = withoutHiddenText(glyphs, drawn, coats, { page, drawing, turn });
  const runs = withoutFilledBlanks(glyphs, shown, filled);
  const needed = turn === 0 ? turnOf(runs) : 0;
  if (needed > 0) return readTurned(page, name, needed, letters);

  nameBitmapSigns(glyphs, runs, { page, drawing, turn });
  const origins = originsOf(glyphs);
  markMonospace(glyphs, runs);
  identifyGlyphs(glyphs, runs);
  const hasVerses = elideVerses(glyphs, runs);
  markGarbledFonts(glyphs, runs);

  const writer = PageWriter.begin();
  writeLines(writer, glyphs, runs, rules, { strokes, coats, struck: annotations.flatMap(({ struck }) => struck) });
  writeTypedValues(writer, annotations);
  writeGlyphs(writer, glyphs, runs, origins);
  const lines = writer.lines();
  const textLayer = judgeTextLayer(lines, graphics, frame, filled);
  const lettering = textLayer === 'good' ? findLettering(drawing, images, lines) : [];
  return writer.finish({
    number: name.number,
    label: name.label,
    width: frame.width,
    height: frame.height,
    turn: turn > 0 ? turn : undefined,
    textLayer,
    origin: textLayer === 'missing' || textLayer === 'garbled' ? 'none' : 'text-layer',
    lines,
    links: page.links(frame),
    rules,
    images,
    verses: hasVerses ? verseBoxes(glyphs) : undefined,
    strokes: hasMathSigns(writer.shapeTexts, writer.fonts) ? strokesOf(drawing.paths) : undefined,
    dots: dots.length > 0 ? dots : undefined,
    artwork: artwork.length > 0 ? artwork : undefined,
    lettering: lettering.length > 0 ? lettering : undefined,
  });
}

/** Reads a one-based page from its text layer. */
export const readPageBuffer = (file: PdfFile, number: number, letters?: LearntLetters): PageBuffer =>
  file.withPage(number, (page) => readTurned(page, { number, label: file.label(number) }, 0, letters));

export const readPage = (file: PdfFile, number: number, letters?: LearntLetters): Page =>
  pageIn(readPageBuffer(file, number, letters));
