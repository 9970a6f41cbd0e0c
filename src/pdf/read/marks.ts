import type { Pdfium } from '../pdfium/pdfium.ts';

/** What the marked content around an object says of it. Objects in one span share one `actualText`. */
export interface Marking {
  /** An artifact with a /Subtype: a header, a footer or a watermark. PDFium cannot say which. */
  readonly pagination: boolean;
  readonly actualText: { readonly text: string } | null;
}

export const UNMARKED: Marking = { pagination: false, actualText: null };

function decodeTextString(bytes: Buffer): string {
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder('utf-16be').decode(bytes);
  return bytes.toString(bytes[0] === 0xef && bytes[1] === 0xbb ? 'utf8' : 'latin1');
}

/** Reads the marks of one page's objects. */
export class Marks {
  readonly #pdfium: Pdfium;
  readonly #keys: { readonly actualText: number; readonly subtype: number };
  readonly #known = new Map<number, Marking>();
  readonly #actualTexts: (readonly [object: number, mark: number])[] = [];

  private constructor(pdfium: Pdfium, actualText: number, subtype: number) {
    this.#pdfium = pdfium;
    this.#keys = { actualText, subtype };
  }

  /**
   * Afterwards /ActualText is taken off the objects. PDFium would put it in place of their glyphs, with made-up
   * positions and even where it is wrong.
   */
  static reading<T>(pdfium: Pdfium, use: (marks: Marks) => T): T {
    return pdfium.withString('ActualText', (actualText) =>
      pdfium.withString('Subtype', (subtype) => {
        const marks = new Marks(pdfium, actualText, subtype);
        const result = use(marks);
        for (const [object, mark] of marks.#actualTexts) pdfium.api.FPDFPageObj_RemoveMark(object, mark);
        return result;
      }),
    );
  }

  of(object: number, inherited: Marking): Marking {
    const { api } = this.#pdfium;
    let marking = inherited;
    for (let index = api.FPDFPageObj_CountMarks(object) - 1; index >= 0; index--) {
      const mark = api.FPDFPageObj_GetMark(object, index);
      const own = this.#known.get(mark) ?? this.#read(mark);
      this.#known.set(mark, own);
      if (own === UNMARKED) continue;
      if (own.actualText) this.#actualTexts.push([object, mark]);
      marking = { pagination: marking.pagination || own.pagination, actualText: own.actualText ?? marking.actualText };
    }
    return marking;
  }

  #read(mark: number): Marking {
    const pdfium = this.#pdfium;
    const { api, scratch } = pdfium;
    const { actualText, subtype } = this.#keys;
    if (api.FPDFPageObjMark_GetParamValueType(mark, actualText)) {
      const bytes = pdfium.readBytes(
        (...out) => api.FPDFPageObjMark_GetParamBlobValue(mark, actualText, ...out, scratch) && pdfium.uint(0),
      );
      return { pagination: false, actualText: { text: decodeTextString(bytes) } };
    }
    return api.FPDFPageObjMark_GetParamValueType(mark, subtype) ? { pagination: true, actualText: null } : UNMARKED;
  }
}
