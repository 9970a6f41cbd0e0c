import { type Box, heightOf, widthOf } from '../../document/box.ts';
import type { Frame } from '../pdfium/frame.ts';
import { compose, type Matrix, scratchBox, scratchMatrix } from '../pdfium/matrix.ts';
import type { Pdfium } from '../pdfium/pdfium.ts';
import { type Marking, Marks, UNMARKED } from './marks.ts';
import { rulesOf } from './rules.ts';

/** What a page draws, its text apart. */
export interface Drawing {
  readonly rules: Box[];
  readonly images: Box[];
  /** The text objects that marked content says something of. */
  readonly markings: Map<number, Marking>;
  /** How many segments its paths have: many, where letters are drawn as outlines. */
  segments: number;
}

const TEXT = 1;
const PATH = 2;
const IMAGE = 3;
const FORM = 5;

function clip(box: Box, { width, height }: Frame): Box {
  return {
    left: Math.max(0, box.left),
    top: Math.max(0, box.top),
    right: Math.min(width, box.right),
    bottom: Math.min(height, box.bottom),
  };
}

/** Walks a page's objects and those of its forms. Call it before the page's text is loaded: see `Marks`. */
export function readDrawing(pdfium: Pdfium, page: number, frame: Frame): Drawing {
  const { api, scratch } = pdfium;
  const drawing: Drawing = { rules: [], images: [], markings: new Map(), segments: 0 };

  function keep(boxes: Box[], box: Box): void {
    const shown = clip(box, frame);
    if (widthOf(shown) >= 0 && heightOf(shown) >= 0) boxes.push(shown);
  }

  function visit(object: number, toPage: Matrix, marks: Marks, inherited: Marking): void {
    const type = api.FPDFPageObj_GetType(object);
    const marking = marks.of(object, inherited);
    if (type === TEXT) {
      if (marking !== UNMARKED) drawing.markings.set(object, marking);
    } else if (type === FORM) {
      api.FPDFPageObj_GetMatrix(object, scratch);
      const inner = compose(scratchMatrix(pdfium), toPage);
      const count = api.FPDFFormObj_CountObjects(object);
      for (let index = 0; index < count; index++)
        visit(api.FPDFFormObj_GetObject(object, index), inner, marks, marking);
    } else if (type === PATH && !marking.watermark) {
      drawing.segments += api.FPDFPath_CountSegments(object);
      for (const rule of rulesOf(pdfium, object, toPage)) keep(drawing.rules, rule);
    } else if (type === IMAGE && !marking.watermark) {
      api.FPDFPageObj_GetBounds(object, scratch, scratch + 4, scratch + 8, scratch + 12);
      keep(drawing.images, scratchBox(pdfium, toPage));
    }
  }

  Marks.reading(pdfium, (marks) => {
    const count = api.FPDFPage_CountObjects(page);
    for (let index = 0; index < count; index++)
      visit(api.FPDFPage_GetObject(page, index), frame.matrix, marks, UNMARKED);
  });
  return drawing;
}
