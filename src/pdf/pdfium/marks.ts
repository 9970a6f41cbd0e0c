import type { Marking } from '../drawing.ts';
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
  readonly #known = new Map<number, Marking>();

  constructor(pdfium: Pdfium) {
    this.#pdfium = pdfium;
  }

  of(object: number, inherited: Marking): Marking {
    const { api } = this.#pdfium;
    let marking = inherited;
    for (let index = api.FPDFPageObj_CountMarks(object) - 1; index >= 0; index--) {
      const mark = api.FPDFPageObj_GetMark(object, index);
      const own = this.#known.get(mark) ?? this.#read(mark);
      this.#known.set(mark, own);
      if (own === UNMARKED) continue;
      marking = { pagination: marking.pagination || own.pagination, actualText: own.actualText ?? marking.actualText };
    }
    return marking;
  }

  #read(mark: number): Marking {
    const pdfium = this.#pdfium;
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
