import { type Box, centreX, centreY, heightOf, intersection, widthOf } from '../../document/box.ts';
import type { Drawing, DrawnAnnotation, DrawnImage, DrawnPath, Frame, Marking, Setting } from '../drawing.ts';
import type { Matrix } from '../matrix.ts';
import { type Annotation, forEachAnnotation } from './annotations.ts';
import { clipOf } from './clip.ts';
import { PdfiumImage } from './image.ts';
import { FORM_OBJECT, PAGE_OBJECT } from './internals.ts';
import { Marks, UNMARKED } from './marks.ts';
import { hasSoftMask } from './paint.ts';
import type { ParsedFile } from './parsed-file.ts';
import { boundsOf, gradientOf, matrixOf, pathOf } from './path.ts';
import { PdfObject } from './pdf-object.ts';
import type { Pdfium } from './pdfium.ts';
import { Texts } from './texts.ts';

const TEXT = 1;
const PATH = 2;
const IMAGE = 3;
const SHADING = 4;
const FORM = 5;

/** Shares of the page's sides, from its middle. */
const BODY_REACH = { across: 0.4, down: 0.25 };

/** Clear of the margins, where headers and footers stand. */
const isInBody = (box: Box, { width, height }: Frame): boolean =>
  Math.abs(centreY(box) / height - 0.5) < BODY_REACH.down && Math.abs(centreX(box) / width - 0.5) < BODY_REACH.across;

/** One pass over a page's objects, those of its forms, and its annotations. */
export class Walk {
  /** The FPDF_PAGEOBJECT at each place in the order of painting. */
  readonly objects: number[] = [];
  readonly #pdfium: Pdfium;
  readonly #frame: Frame;
  readonly #marks: Marks;
  readonly #texts: Texts;
  readonly #paths: DrawnPath[] = [];
  readonly #images: DrawnImage[] = [];
  readonly #annotations: DrawnAnnotation[] = [];
  readonly #file: ParsedFile;

  constructor(file: ParsedFile, frame: Frame) {
    const { pdfium, fonts, layers } = file;
    this.#file = file;
    this.#pdfium = pdfium;
    this.#frame = frame;
    this.#marks = new Marks(pdfium, layers);
    this.#texts = new Texts(pdfium, fonts);
  }

  page(page: number): void {
    const { api } = this.#pdfium;
    const { width, height, matrix } = this.#frame;
    const window = { left: 0, top: 0, right: width, bottom: height };
    const whole = { marking: UNMARKED, watermark: false, window, formWindow: window, masked: false, annotated: null };
    this.#visit(api.FPDFPage_CountObjects(page), (index) => api.FPDFPage_GetObject(page, index), matrix, whole);
    forEachAnnotation(this.#file, page, matrix, (annotation) => this.#annotate(annotation, whole));
  }

  drawing(): Drawing {
    const { list, codes, offsets, count } = this.#texts;
    const glyphs = { codes: codes.subarray(0, count), offsets: offsets.subarray(0, count) };
    return {
      frame: this.#frame,
      texts: list,
      ...glyphs,
      paths: this.#paths,
      images: this.#images,
      annotations: this.#annotations,
    };
  }

  #annotate({ handle, box, isWatermark, isDrawn, value, struck, appearance }: Annotation, whole: Setting): void {
    const { api } = this.#pdfium;
    const window = intersection(box, whole.window);
    if (!(widthOf(window) > 0 && heightOf(window) > 0)) return;
    const order = this.objects.push(0) - 1;
    const glyphsBefore = this.#texts.count;
    const toPage = isDrawn && appearance();
    if (toPage) {
      const marking = { pagination: isWatermark, actualText: null };
      const setting = { ...whole, marking, window, annotated: { order } };
      this.#visit(api.FPDFAnnot_GetObjectCount(handle), (at) => api.FPDFAnnot_GetObject(handle, at), toPage, setting);
    }
    const hasGlyphs = this.#texts.count > glyphsBefore;
    this.#annotations.push({
      order,
      box: window,
      hasText: hasGlyphs || value !== null,
      value: hasGlyphs ? null : value,
      struck,
    });
  }

  #visit(count: number, objectAt: (index: number) => number, toPage: Matrix, outer: Setting): void {
    const pdfium = this.#pdfium;
    // Neighbours mostly share their class, their clip and their marks, so each is looked at only where it changes.
    let [lastClass, lastClip, lastMarks, type] = [0, 0, 0, 0];
    let clip = { window: outer.window, masked: outer.masked };
    let marking: Marking | null = outer.marking;
    let setting = { ...outer, formWindow: outer.window };
    for (let index = 0; index < count; index++) {
      const object = objectAt(index);
      if (lastClass !== pdfium.word(object)) type = pdfium.api.FPDFPageObj_GetType(object);
      if (lastClip !== pdfium.word(object + PAGE_OBJECT.clip)) clip = clipOf(pdfium, object, toPage, outer);
      if (lastMarks !== pdfium.word(object + PAGE_OBJECT.marks)) marking = this.#marks.of(object, outer.marking);
      lastClass = pdfium.word(object);
      lastClip = pdfium.word(object + PAGE_OBJECT.clip);
      lastMarks = pdfium.word(object + PAGE_OBJECT.marks);
      if (!marking) continue;

      const watermark = marking.pagination && type !== FORM && isInBody(boundsOf(pdfium, object, toPage), this.#frame);
      const masked = clip.masked || hasSoftMask(pdfium, object);
      const isClippedAlike = setting.window === clip.window && setting.masked === masked;
      if (!isClippedAlike || setting.marking !== marking || setting.watermark !== watermark)
        setting = {
          marking,
          watermark,
          window: clip.window,
          formWindow: outer.window,
          masked,
          annotated: outer.annotated,
        };
      this.#add(type, object, toPage, setting);
    }
  }

  #add(type: number, object: number, toPage: Matrix, setting: Setting): void {
    const pdfium = this.#pdfium;
    const { layers } = this.#file;
    if (type === FORM) {
      const form = pdfium.word(object + FORM_OBJECT.form);
      if (
        layers.exist &&
        !layers.shows(new PdfObject(pdfium, pdfium.word(form + FORM_OBJECT.dictionaryOfForm)).get('OC'))
      )
        return;
      const objectAt = (index: number): number => pdfium.api.FPDFFormObj_GetObject(object, index);
      this.#visit(pdfium.api.FPDFFormObj_CountObjects(object), objectAt, matrixOf(pdfium, object, toPage), setting);
      return;
    }
    const order = this.objects.push(setting.annotated ? 0 : object) - 1;
    if (type === TEXT) this.#texts.add(object, toPage, order, setting);
    // An annotation's objects are gone when it is closed, and its box stands for them.
    else if (setting.annotated) return;
    else if (type === PATH) this.#paths.push(pathOf(pdfium, object, toPage, order, setting));
    else if (type === SHADING) this.#paths.push(gradientOf(pdfium, object, toPage, order, setting));
    else if (type === IMAGE) {
      const image = new PdfiumImage(pdfium, object, toPage, order, setting);
      if (!layers.exist || layers.shows(image.stream.get('OC'))) this.#images.push(image);
    }
  }
}
