import { FascicleError } from '../../document/fascicle-error.ts';
import type { Link } from '../../document/page.ts';
import type { Drawing, Frame, LoadedPage, RenderOptions } from '../drawing.ts';
import type { Pixels } from '../pixels.ts';
import { frameOf, turnFrame } from './frame.ts';
import { readLinks } from './links.ts';
import type { ParsedFile } from './parsed-file.ts';
import { render } from './render.ts';
import { Walk } from './walk.ts';

export class PdfiumPage implements LoadedPage {
  readonly #document: ParsedFile;
  /** The FPDF_PAGE. */
  readonly #handle: number;
  readonly #frame: Frame;
  /** The FPDF_PAGEOBJECT at each place in the order of painting; 0 for an annotation and its parts. */
  #objects: readonly number[] = [];

  constructor(document: ParsedFile, number: number) {
    this.#document = document;
    this.#handle = document.pdfium.api.FPDF_LoadPage(document.handle, number - 1);
    if (!this.#handle) throw new FascicleError('UNREADABLE_FILE', `Page ${number} of the PDF is missing or damaged.`);
    this.#frame = frameOf(document, number);
  }

  drawing(turn = 0): Drawing {
    const walk = new Walk(this.#document, turnFrame(this.#frame, turn));
    walk.page(this.#handle);
    this.#objects = walk.objects;
    return walk.drawing();
  }

  links(frame: Frame): Link[] {
    return readLinks(this.#document, this.#handle, frame);
  }

  render(options: RenderOptions): Pixels {
    const { pdfium } = this.#document;
    const show = (shown: boolean): void => {
      for (const { order } of options.without ?? [])
        pdfium.api.FPDFPageObj_SetIsActive(this.#objects[order] ?? 0, Number(shown));
    };
    show(false);
    try {
      return render(pdfium, this.#handle, turnFrame(this.#frame, options.turn ?? 0), options);
    } finally {
      show(true);
    }
  }

  close(): void {
    this.#document.pdfium.api.FPDF_ClosePage(this.#handle);
  }
}
