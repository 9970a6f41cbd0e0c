import { type Box, centreX, centreY } from '../../document/box.ts';
import type { Drawing, DrawnImage, DrawnPath, Frame, Setting } from '../drawing.ts';
import type { Matrix } from '../matrix.ts';
import { clipOf } from './clip.ts';
import type { Fonts } from './fonts.ts';
import { PdfiumImage } from './image.ts';
import { PAGE_OBJECT } from './internals.ts';
import { Marks, UNMARKED } from './marks.ts';
import { hasSoftMask } from './paint.ts';
import { boundsOf, gradientOf, matrixOf, pathOf } from './path.ts';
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

/** One pass over a page's objects and those of its forms. */
export class Walk {
  /** The FPDF_PAGEOBJECT at each place in the order of painting. */
  readonly objects: number[] = [];
  readonly #pdfium: Pdfium;
  readonly #frame: Frame;
  readonly #marks: Marks;
  readonly #texts: Texts;
  readonly #paths: DrawnPath[] = [];
  readonly #images: DrawnImage[] = [];

  constructor(pdfium: Pdfium, fonts: Fonts, frame: Frame) {
    this.#pdfium = pdfium;
    this.#frame = frame;
    this.#marks = new Marks(pdfium);
    this.#texts = new Texts(pdfium, fonts);
  }

  page(page: number): void {
    const { api } = this.#pdfium;
    const { width, height, matrix } = this.#frame;
    const window = { left: 0, top: 0, right: width, bottom: height };
    const whole = { marking: UNMARKED, watermark: false, window, formWindow: window, masked: false };
    this.#visit(api.FPDFPage_CountObjects(page), (index) => api.FPDFPage_GetObject(page, index), matrix, whole);
  }

  drawing(): Drawing {
    const { list, codes, offsets, count } = this.#texts;
    const glyphs = { codes: codes.subarray(0, count), offsets: offsets.subarray(0, count) };
    return { frame: this.#frame, texts: list, ...glyphs, paths: this.#paths, images: this.#images };
  }

  #visit(count: number, objectAt: (index: number) => number, toPage: Matrix, outer: Setting): void {
    const pdfium = this.#pdfium;
    // Neighbours mostly share their class, their clip and their marks, so each is looked at only where it changes.
    let [lastClass, lastClip, lastMarks, type] = [0, 0, 0, 0];
    let clip = { window: outer.window, masked: outer.masked };
    let { marking } = outer;
    let setting = { ...outer, formWindow: outer.window };
    for (let index = 0; index < count; index++) {
      const object = objectAt(index);
      if (lastClass !== pdfium.word(object)) type = pdfium.api.FPDFPageObj_GetType(object);
      if (lastClip !== pdfium.word(object + PAGE_OBJECT.clip)) clip = clipOf(pdfium, object, toPage, outer);
      if (lastMarks !== pdfium.word(object + PAGE_OBJECT.marks)) marking = this.#marks.of(object, outer.marking);
      lastClass = pdfium.word(object);
      lastClip = pdfium.word(object + PAGE_OBJECT.clip);
      lastMarks = pdfium.word(object + PAGE_OBJECT.marks);

      const watermark = marking.pagination && type !== FORM && isInBody(boundsOf(pdfium, object, toPage), this.#frame);
      const masked = clip.masked || hasSoftMask(pdfium, object);
      const isClippedAlike = setting.window === clip.window && setting.masked === masked;
      if (!isClippedAlike || setting.marking !== marking || setting.watermark !== watermark)
        setting = { marking, watermark, window: clip.window, formWindow: outer.window, masked };
      this.#add(type, object, toPage, setting);
    }
  }

  #add(type: number, object: number, toPage: Matrix, setting: Setting): void {
    const pdfium = this.#pdfium;
    if (type === FORM) {
      const objectAt = (index: number): number => pdfium.api.FPDFFormObj_GetObject(object, index);
      this.#visit(pdfium.api.FPDFFormObj_CountObjects(object), objectAt, matrixOf(pdfium, object, toPage), setting);
      return;
    }
    const order = this.objects.push(object) - 1;
    if (type === TEXT) this.#texts.add(object, toPage, order, setting);
    else if (type === PATH) this.#paths.push(pathOf(pdfium, object, toPage, order, setting));
    else if (type === SHADING) this.#paths.push(gradientOf(pdfium, object, toPage, order, setting));
    else if (type === IMAGE) this.#images.push(new PdfiumImage(pdfium, object, toPage, order, setting));
  }
}
