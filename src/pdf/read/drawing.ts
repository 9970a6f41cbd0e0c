import { type Box, centreX, centreY, heightOf, intersection, union, widthOf } from '../../document/box.ts';
import type { Frame } from '../pdfium/frame.ts';
import { compose, type Matrix, mapRectangle, scratchBox, scratchMatrix } from '../pdfium/matrix.ts';
import type { Pdfium } from '../pdfium/pdfium.ts';
import { Artwork } from './artwork.ts';
import { type Marking, Marks, UNMARKED } from './marks.ts';
import { rulesOf } from './rules.ts';

/** What surrounds an object. */
export interface Setting {
  readonly marking: Marking;
  readonly watermark: boolean;
  /** The part of the page that it can show in. */
  readonly window: Box;
}

export interface DrawnText {
  /** The FPDF_PAGEOBJECT. */
  readonly object: number;
  /** From the coordinates of the page or form that holds it. */
  readonly toPage: Matrix;
  readonly setting: Setting;
}

/** What a page draws. */
export interface Drawing {
  readonly rules: Box[];
  readonly images: Box[];
  readonly dots: Box[];
  readonly artwork: Artwork;
  /** In the order drawn. */
  readonly texts: DrawnText[];
  /** How many segments its paths have: many, where letters are drawn as outlines. */
  segments: number;
}

const TEXT = 1;
const PATH = 2;
const IMAGE = 3;
const FORM = 5;
/** A clip with more segments than a rounded box has is not worth measuring. */
const MAX_CLIP_SEGMENTS = 32;

/** A square, and a disc of four or eight curves, closed or not. A page with more dots than a list has is a chart. */
const DOT_SEGMENTS = new Set([4, 5, 13, 14, 25, 26]);
const MAX_DOTS = 100;

/** The sides of a bullet, in points, and how far from round it may be. */
const DOT = { least: 2, most: 10, aspect: 1.4 };

function isDot(box: Box): boolean {
  const [short, long] = [Math.min(widthOf(box), heightOf(box)), Math.max(widthOf(box), heightOf(box))];
  return short >= DOT.least && long <= DOT.most && long < DOT.aspect * short;
}

function clipped(pdfium: Pdfium, object: number, toPage: Matrix, window: Box): Box {
  const { api, scratch } = pdfium;
  const clip = api.FPDFPageObj_GetClipPath(object);
  let shown = window;
  for (let path = api.FPDFClipPath_CountPaths(clip) - 1; path >= 0; path--) {
    const count = api.FPDFClipPath_CountPathSegments(clip, path);
    let bounds: Box | undefined;
    for (let index = 0; index < count && count <= MAX_CLIP_SEGMENTS; index++) {
      api.FPDFPathSegment_GetPoint(api.FPDFClipPath_GetPathSegment(clip, path, index), scratch, scratch + 4);
      const point = mapRectangle(toPage, pdfium.float(0), pdfium.float(1), pdfium.float(0), pdfium.float(1));
      bounds = union(bounds ?? point, point);
    }
    if (bounds) shown = intersection(shown, bounds);
  }
  return shown;
}

function boundsOf(pdfium: Pdfium, object: number, toPage: Matrix): Box {
  const { scratch } = pdfium;
  pdfium.api.FPDFPageObj_GetBounds(object, scratch, scratch + 4, scratch + 8, scratch + 12);
  return scratchBox(pdfium, toPage);
}

/** Shares of the page's sides, from its middle. */
const BODY_REACH = { across: 0.4, down: 0.25 };

/** Clear of the margins, where headers and footers stand. */
const isInBody = (box: Box, { width, height }: Frame): boolean =>
  Math.abs(centreY(box) / height - 0.5) < BODY_REACH.down && Math.abs(centreX(box) / width - 0.5) < BODY_REACH.across;

function keepShown(boxes: Box[], box: Box, window: Box): void {
  const shown = intersection(box, window);
  if (widthOf(shown) >= 0 && heightOf(shown) >= 0) boxes.push(shown);
}

/** Walks a page's objects and those of its forms. */
export function readDrawing(pdfium: Pdfium, page: number, frame: Frame): Drawing {
  const { api, scratch } = pdfium;
  const drawing: Drawing = {
    rules: [],
    images: [],
    dots: [],
    artwork: new Artwork(frame),
    texts: [],
    segments: 0,
  };

  function visit(object: number, toPage: Matrix, marks: Marks, outer: Setting): void {
    const type = api.FPDFPageObj_GetType(object);
    const marking = marks.of(object, outer.marking);
    const watermark = marking.pagination && type !== FORM && isInBody(boundsOf(pdfium, object, toPage), frame);
    if (type === PATH) {
      if (watermark) return;
      const segments = api.FPDFPath_CountSegments(object);
      drawing.segments += segments;
      const box = intersection(boundsOf(pdfium, object, toPage), outer.window);
      if (DOT_SEGMENTS.has(segments) && drawing.dots.length < MAX_DOTS && isDot(box)) drawing.dots.push(box);
      else if (widthOf(box) >= 0 && heightOf(box) >= 0) drawing.artwork.add(box);
      for (const rule of rulesOf(pdfium, object, toPage)) keepShown(drawing.rules, rule, outer.window);
      return;
    }
    const window = clipped(pdfium, object, toPage, outer.window);
    const setting =
      marking === outer.marking && window === outer.window && !watermark ? outer : { marking, watermark, window };
    if (type === TEXT) {
      drawing.texts.push({ object, toPage, setting });
    } else if (type === FORM) {
      api.FPDFPageObj_GetMatrix(object, scratch);
      const inner = compose(scratchMatrix(pdfium), toPage);
      const count = api.FPDFFormObj_CountObjects(object);
      for (let index = 0; index < count; index++)
        visit(api.FPDFFormObj_GetObject(object, index), inner, marks, setting);
    } else if (type === IMAGE && !watermark) {
      keepShown(drawing.images, boundsOf(pdfium, object, toPage), window);
    }
  }

  const whole = {
    marking: UNMARKED,
    watermark: false,
    window: { left: 0, top: 0, right: frame.width, bottom: frame.height },
  };
  Marks.reading(pdfium, (marks) => {
    const count = api.FPDFPage_CountObjects(page);
    for (let index = 0; index < count; index++) visit(api.FPDFPage_GetObject(page, index), frame.matrix, marks, whole);
  });
  return drawing;
}
