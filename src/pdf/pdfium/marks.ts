import type { Marking } from '../drawing.ts';
import { MARK } from './internals.ts';
import type { Layers } from './layers.ts';
import { byteStringAt, PdfObject } from './pdf-object.ts';
import type { Pdfium } from './pdfium.ts';

export const UNMARKED: Marking = { pagination: false, actualText: null };

const UTF_16 = new TextDecoder('utf-16be');

function decodeTextString(bytes: Buffer): string {
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return UTF_16.decode(bytes);
  return bytes.toString(bytes[0] === 0xef && bytes[1] === 0xbb ? 'utf8' : 'latin1');
}

/** Reads the marks of one page's objects. */
export class Marks {
  readonly #pdfium: Pdfium;
  readonly #known = new Map<number, Marking | null>();
  readonly #layers: Layers;

  constructor(pdfium: Pdfium, layers: Layers) {
    this.#layers = layers;
    this.#pdfium = pdfium;
  }

  /** Null where the object is on a layer that is off. */
  of(object: number, inherited: Marking): Marking | null {
    const { api } = this.#pdfium;
    let marking = inherited;
    for (let index = api.FPDFPageObj_CountMarks(object) - 1; index >= 0; index--) {
      const mark = api.FPDFPageObj_GetMark(object, index);
      if (!this.#known.has(mark)) this.#known.set(mark, this.#read(mark));
      const own = this.#known.get(mark);
      if (!own) return null;
      if (own === UNMARKED) continue;
      marking = { pagination: marking.pagination || own.pagination, actualText: own.actualText ?? marking.actualText };
    }
    return marking;
  }

  #read(mark: number): Marking | null {
    const pdfium = this.#pdfium;
    if (this.#layers.exist && byteStringAt(pdfium, mark + MARK.tag) === 'OC') {
      const resources = new PdfObject(pdfium, pdfium.word(mark + MARK.resources));
      return this.#layers.shows(resources.get(byteStringAt(pdfium, mark + MARK.resourceName))) ? UNMARKED : null;
    }
    const { api, scratch } = pdfium;
    const [actualText, subtype] = [pdfium.constant('ActualText'), pdfium.constant('Subtype')];
    if (api.FPDFPageObjMark_GetParamValueType(mark, actualText)) {
      const bytes = pdfium.readBytes(
        (...out) => api.FPDFPageObjMark_GetParamBlobValue(mark, actualText, ...out, scratch) && pdfium.uint(0),
      );
      return { pagination: false, actualText: { text: decodeTextString(bytes) } };
    }
    return api.FPDFPageObjMark_GetParamValueType(mark, subtype) ? { pagination: true, actualText: null } : UNMARKED;
  }
}
