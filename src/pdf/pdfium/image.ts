import type { Box } from '../../document/box.ts';
import type { DrawnImage, Setting } from '../drawing.ts';
import type { Matrix } from '../matrix.ts';
import { greyOf, type Pixels } from '../pixels.ts';
import { IMAGE_OBJECT } from './internals.ts';
import { opacityOf, paintOf } from './paint.ts';
import { boundsOf, matrixOf } from './path.ts';
import { PdfObject } from './pdf-object.ts';
import type { Pdfium } from './pdfium.ts';

const OWN_COLOURS = /^(?:Device|Cal)(?:Gray|RGB)$|^ICCBased$/;

/** By PDFium's number for the format. */
const BYTES_A_PIXEL: Readonly<Record<number, number>> = { 1: 1, 2: 3 };

function writeGreys(bgr: Uint8Array, depth: number, greys: Uint8Array): void {
  for (let from = 0, to = 0; from < bgr.length; from += depth, to++)
    greys[to] = greyOf(bgr[from + 2] ?? 0, bgr[from + 1] ?? 0, bgr[from] ?? 0);
}

export class PdfiumImage implements DrawnImage {
  readonly order: number;
  readonly setting: Setting;
  readonly box: Box;
  readonly matrix: Matrix;
  readonly opacity: number;
  readonly #pdfium: Pdfium;
  /** The FPDF_PAGEOBJECT. */
  readonly #object: number;

  constructor(pdfium: Pdfium, object: number, toPage: Matrix, order: number, setting: Setting) {
    this.#pdfium = pdfium;
    this.#object = object;
    this.order = order;
    this.setting = setting;
    this.box = boundsOf(pdfium, object, toPage);
    this.matrix = matrixOf(pdfium, object, toPage);
    this.opacity = opacityOf(pdfium, object, 'fill');
  }

  get stream(): PdfObject {
    const pdfium = this.#pdfium;
    const image = pdfium.word(this.#object + IMAGE_OBJECT.image);
    return new PdfObject(pdfium, image && pdfium.word(image + IMAGE_OBJECT.streamOfImage));
  }

  get pixelWidth(): number {
    return this.stream.get('Width').number;
  }

  get pixelHeight(): number {
    return this.stream.get('Height').number;
  }

  get hasMask(): boolean {
    const { stream } = this;
    return stream.get('ImageMask').isTrue || ['SMask', 'Mask', 'SMaskInData'].some((key) => stream.get(key).type);
  }

  get stencilColour(): number | null {
    return this.stream.get('ImageMask').isTrue ? paintOf(this.#pdfium, this.#object, 'fill').colour : null;
  }

  get storedSize(): number {
    return this.stream.get('Length').number;
  }

  withStoredBytes<T>(use: (bytes: Uint8Array) => T): T {
    const pdfium = this.#pdfium;
    return pdfium.withBytes((...out) => pdfium.api.FPDFImageObj_GetImageDataRaw(this.#object, ...out), use);
  }

  greys(): Pixels | null {
    const { api } = this.#pdfium;
    const bitmap = api.FPDFImageObj_GetBitmap(this.#object);
    if (!bitmap) return null;
    const [width, height] = [api.FPDFBitmap_GetWidth(bitmap), api.FPDFBitmap_GetHeight(bitmap)];
    const [start, stride] = [api.FPDFBitmap_GetBuffer(bitmap), api.FPDFBitmap_GetStride(bitmap)];
    const depth = BYTES_A_PIXEL[api.FPDFBitmap_GetFormat(bitmap)] ?? 4;
    const [{ bytes }, data] = [this.#pdfium, new Uint8Array(width * height)];
    for (let y = 0; y < height; y++) {
      const row = bytes.subarray(start + y * stride, start + y * stride + depth * width);
      if (depth === 1) data.set(row, y * width);
      else writeGreys(row, depth, data.subarray(y * width));
    }
    api.FPDFBitmap_Destroy(bitmap);
    return { width, height, channels: 1, data };
  }

  jpeg(): Buffer | null {
    const { stream } = this;
    if (stream.get('Filter').items.at(-1)?.name !== 'DCTDecode') return null;
    if (!OWN_COLOURS.test(stream.get('ColorSpace').items[0]?.name ?? '')) return null;
    if (stream.get('Decode').items.some(({ number }, index) => number !== index % 2)) return null;
    const pdfium = this.#pdfium;
    // This undoes the filters around the JPEG, and leaves the JPEG as it is.
    return pdfium.readBytes((...out) => pdfium.api.FPDFImageObj_GetImageDataDecoded(this.#object, ...out));
  }
}
