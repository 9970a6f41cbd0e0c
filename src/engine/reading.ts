import type { PageBuffer } from '../document/page-buffer/format.ts';
import type { OcrRequest } from '../document/page-source.ts';
import { bundlePieces, joinInTurns, packJson, partOf, partsOf, unpackJson } from './packing/bundle.ts';

/** Part of a stored reading's key. Raise it with any change to what is read from a page, or to its buffer. */
export const READER_VERSION = 6;
/** That of release 0.1.0. What it stored still serves the runs that it was read for. */
export const RELEASED_READER_VERSION = 5;

const NOTHING = new Uint8Array();

interface Index {
  readonly pageCount: number | null;
  readonly scanLanguage: string | null;
  readonly ocrKeys: readonly string[];
}

/** The release stored no letters. */
type Parts = [index: Uint8Array, notes: Uint8Array, layers: Uint8Array, recognised: Uint8Array, letters?: Uint8Array];

export const ocrKey = ({ page, regions, skim = false }: OcrRequest, language: string): string =>
  JSON.stringify([page, language, regions, skim]);

/** All that has been read of one PDF so far. Only worker threads look inside a page. */
export class Reading {
  pageCount: number | null = null;
  /** What the analysis learnt of the book as a whole, for its chapters' jobs. */
  notes: Uint8Array = NOTHING;
  /** What was learnt of its fonts' glyphs, which every page is read with; empty where they needed no deciphering. */
  letters: Uint8Array = NOTHING;
  /** The language that OCR found, where it was told none. */
  scanLanguage: string | null = null;

  readonly #storedLayers: Uint8Array | null = null;
  readonly #layers = new Map<number, PageBuffer>();
  readonly #recognised = new Map<string, PageBuffer>();

  constructor(stored?: Uint8Array) {
    if (!stored?.length) return;
    const [index, notes, layers, recognised, letters = NOTHING] = partsOf(stored) as Parts;
    const { pageCount, scanLanguage, ocrKeys } = unpackJson<Index>(index);
    this.pageCount = pageCount;
    this.notes = notes;
    this.letters = letters;
    this.scanLanguage = scanLanguage;
    this.#storedLayers = layers;
    this.#recognised = new Map(ocrKeys.map((key, i) => [key, partOf(recognised, i)]));
  }

  /** The page as its text layer has it. */
  layer(page: number): PageBuffer | undefined {
    const stored = this.#storedLayers && partOf(this.#storedLayers, page - 1);
    return this.#layers.get(page) ?? (stored?.length ? stored : undefined);
  }

  addLayer(page: number, buffer: PageBuffer): void {
    this.#layers.set(page, buffer);
  }

  /** OCR of the whole page also answers a request for parts of it. */
  recognised(request: OcrRequest, language: string): PageBuffer | undefined {
    return (
      this.#recognised.get(ocrKey(request, language)) ?? this.#recognised.get(ocrKey({ page: request.page }, language))
    );
  }

  addRecognised(request: OcrRequest, language: string, buffer: PageBuffer): void {
    this.#recognised.set(ocrKey(request, language), buffer);
  }

  pack(): Promise<Uint8Array> {
    const index: Index = {
      pageCount: this.pageCount,
      scanLanguage: this.scanLanguage,
      ocrKeys: [...this.#recognised.keys()],
    };
    const layers = Array.from({ length: this.pageCount ?? 0 }, (_, i) => this.layer(i + 1) ?? NOTHING);
    const pages = [layers, [...this.#recognised.values()]].map((each) => bundlePieces(each.map((page) => [page])));
    return joinInTurns(bundlePieces([[packJson(index)], [this.notes], ...pages, [this.letters]]));
  }
}
