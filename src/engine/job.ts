import { FascicleError } from '../document/fascicle-error.ts';
import type { PageBuffer } from '../document/page-buffer/format.ts';
import type { OcrRequest } from '../document/page-source.ts';
import { toSharedBytes } from '../document/shared-bytes.ts';
import type { Omissions, PageUsage, Progress, SourceFile, TaskControl } from './engine.ts';
import type { EngineOptions } from './engine-options.ts';
import { partsOf } from './packing/bundle.ts';
import { ocrRequestOf, sharedPages } from './packing/page-buffers.ts';
import type { Host } from './pool/host.ts';
import type { RunOptions } from './pool/lane.ts';
import type { Lanes } from './pool/lanes.ts';
import { ocrKey, type Reading } from './reading.ts';
import type { PdfFacts } from './tasks/describe-pdf.ts';

const MAX_BATCH_PAGES = 16;
/** Time limits are set for files of up to this many pages, and grow in step beyond. */
const PAGES_PER_TIMEOUT = 1000;

/**
 * One call's work on one file. It spreads the pages over the threads and keeps the buffers that come back. It queues
 * no more tasks than there are threads, so that an owner's jobs take turns whatever their sizes.
 */
export class Job implements Host {
  readonly file: SourceFile;
  readonly reading: Reading;
  readonly #lanes: Lanes;
  readonly #options: EngineOptions;
  readonly #control: TaskControl;
  readonly #progress = { reading: { done: 0, total: 0 }, ocr: { done: 0, total: 0 } };
  #facts: Promise<PdfFacts> | undefined;
  #layersRead: Promise<void> = Promise.resolve();
  #image: Promise<Uint8Array> | undefined;

  constructor(file: SourceFile, reading: Reading, lanes: Lanes, options: EngineOptions, control: TaskControl) {
    this.file = file;
    this.reading = reading;
    this.#lanes = lanes;
    this.#options = options;
    this.#control = control;
  }

  get usage(): PageUsage {
    return { pagesRead: this.#progress.reading.done, pagesOcred: this.#progress.ocr.done };
  }

  /** The options of a task that works on this many pages. */
  limits(step: string, pageCount = 1): RunOptions {
    const timeoutMs = this.#options.taskTimeoutMs * Math.ceil(pageCount / PAGES_PER_TIMEOUT);
    return { step, timeoutMs, owner: this.file.owner ?? '', signal: this.#control.signal };
  }

  describePdf(): Promise<PdfFacts> {
    this.#facts ??= this.#describe();
    return this.#facts;
  }

  /** The PDF is opened only where no earlier reading tells. */
  async pageCount(): Promise<number> {
    return this.reading.pageCount ?? (await this.describePdf()).pageCount;
  }

  async read(pages: readonly number[]): Promise<PageBuffer[]> {
    return sharedPages(await this.layers(pages));
  }

  async recognise(requests: readonly OcrRequest[], language: string | null): Promise<PageBuffer[]> {
    return sharedPages(await this.#recognised(requests, language));
  }

  recogniseImage(): Promise<Uint8Array> {
    this.#image ??= this.#recogniseImage();
    return this.#image;
  }

  async sendMarkdown(piece: Uint8Array, omissions: Omissions): Promise<void> {
    this.#control.onMarkdown?.(piece, omissions);
  }

  /** The pages as their text layer has them, with its fonts deciphered where they need it. */
  async layers(pages: readonly number[]): Promise<PageBuffer[]> {
    // One call at a time, so that none takes a page that another is about to read again.
    const turn = this.#layersRead.then(async () => {
      const isNew = await this.#readLacking(pages);
      if (isNew && this.reading.letters.length === 0) await this.#decipher(pages);
    });
    this.#layersRead = turn.catch(() => {});
    await turn;
    return this.#layersOf(pages);
  }

  /** The pages as the file names their glyphs, for a caller that wants none of their text. */
  async rawLayers(pages: readonly number[]): Promise<PageBuffer[]> {
    await this.#readLacking(pages);
    return this.#layersOf(pages);
  }

  /** The pages with OCR of what their text layer lacks or garbles. With a null language it is told from the pages. */
  async wholePages(pages: readonly number[], language: string | null): Promise<PageBuffer[]> {
    const layers = await this.layers(pages);
    const requests = layers.flatMap((layer) => ocrRequestOf(layer) ?? []);
    const recognised = await this.#recognised(requests, language);
    const byPage = new Map(requests.map(({ page }, i) => [page, recognised[i]]));
    return layers.map((layer, i) => byPage.get(pages[i] as number) ?? layer);
  }

  #layersOf(pages: readonly number[]): PageBuffer[] {
    return pages.map((page) => this.reading.layer(page) as PageBuffer);
  }

  /** Whether any page was lacking. */
  async #readLacking(pages: readonly number[]): Promise<boolean> {
    const lacking = [...new Set(pages)].filter((page) => !this.reading.layer(page));
    this.#report('reading', 0, lacking.length);
    await this.#readPages(lacking, (count) => this.#report('reading', count));
    return lacking.length > 0;
  }

  async #readPages(pages: readonly number[], onRead?: (count: number) => void): Promise<void> {
    const { file, reading } = this;
    const letters = toSharedBytes(reading.letters);
    const queue = [...pages];
    await this.#drain(queue, async () => {
      // Batches shrink towards the end, so that the threads finish together.
      const batch = queue.splice(0, Math.min(MAX_BATCH_PAGES, Math.ceil(queue.length / (2 * this.#options.threads))));
      const step =
        batch.length > 1 ? `Reading one of pages ${batch[0]} to ${batch.at(-1)}` : `Reading page ${batch[0]}`;
      const read = await this.#lanes.pages.run('readPages', { file, pages: batch, letters }, this.#pageLimits(step));
      const buffers = partsOf(toSharedBytes(read));
      for (const page of buffers) reading.addLayer(batch.shift() as number, page);
      queue.unshift(...batch);
      onRead?.(buffers.length);
    });
  }

  /** Letters are learnt from the whole book, whichever pages showed the need, so that every way in gives the same text. */
  async #decipher(pages: readonly number[]): Promise<void> {
    const asked = { pages: sharedPages(this.#layersOf(pages)) };
    if (!(await this.#lanes.pages.run('hasSuspectFonts', asked, this.limits('Checking the fonts', pages.length))))
      return;
    const all = Array.from({ length: await this.pageCount() }, (_, index) => index + 1);
    const input = { file: this.file, pages: sharedPages(await this.rawLayers(all)) };
    const learnt = await this.#lanes.ocr.run('decipherFonts', input, this.limits('Deciphering the fonts', all.length));
    this.reading.letters = learnt.letters;
    await this.#readPages(learnt.pages);
  }

  async #recognised(requests: readonly OcrRequest[], hint: string | null): Promise<PageBuffer[]> {
    if (requests.length === 0) return [];
    const { file, reading } = this;
    const language = hint ?? (await this.#scanLanguage(requests));
    const { ocrStore } = this.#control;
    const lacking = (): OcrRequest[] => requests.filter((request) => !reading.recognised(request, language));
    const unsought = lacking();
    await this.#drain(unsought, async () => {
      const request = unsought.shift() as OcrRequest;
      const page = await ocrStore?.get(ocrKey(request, language));
      if (page) reading.addRecognised(request, language, page);
    });

    const queue = lacking();
    const letters = toSharedBytes(reading.letters);
    this.#report('ocr', 0, queue.length);
    await this.#drain(queue, async () => {
      const request = queue.shift() as OcrRequest;
      const limits = this.limits(`OCR of page ${request.page}`);
      const page = await this.#lanes.ocr.run('recognisePdfPage', { file, request, language, letters }, limits);
      reading.addRecognised(request, language, page);
      await ocrStore?.put(ocrKey(request, language), page);
      this.#report('ocr', 1);
    });
    return requests.map((request) => reading.recognised(request, language) as PageBuffer);
  }

  async #recogniseImage(): Promise<Uint8Array> {
    this.#report('ocr', 0, 1);
    const page = await this.#lanes.ocr.run('recogniseImageFile', { file: this.file }, this.limits('OCR of the image'));
    this.#report('ocr', 1);
    return page;
  }

  async #describe(): Promise<PdfFacts> {
    const facts = await this.#lanes.pages.run('describePdf', { file: this.file }, this.#pageLimits('Opening the PDF'));
    const { maxPages } = this.#options;
    if (facts.pageCount > maxPages) {
      const message = `The PDF has ${facts.pageCount} pages, and the limit is ${maxPages}. Divide it into volumes.`;
      throw new FascicleError('LIMIT_EXCEEDED', message);
    }
    this.reading.pageCount = facts.pageCount;
    return facts;
  }

  async #scanLanguage(requests: readonly OcrRequest[]): Promise<string> {
    const input = { file: this.file, pages: requests.map(({ page }) => page) };
    this.reading.scanLanguage ??= await this.#lanes.ocr.run('findScanLanguage', input, this.limits('OCR of a sample'));
    return this.reading.scanLanguage;
  }

  /** Runs `step` on every thread until the queue is empty. One failure stops them all. */
  async #drain(queue: unknown[], step: () => Promise<void>): Promise<void> {
    let hasFailed = false;
    const work = async (): Promise<void> => {
      try {
        while (queue.length > 0 && !hasFailed) await step();
      } catch (error) {
        hasFailed = true;
        throw error;
      }
    };
    await Promise.all(Array.from({ length: this.#options.threads }, work));
  }

  #pageLimits(step: string): RunOptions {
    return { ...this.limits(step), timeoutMs: this.#options.pageTimeoutMs };
  }

  #report(stage: Progress['stage'], done: number, added = 0): void {
    const progress = this.#progress[stage];
    progress.done += done;
    progress.total += added;
    if (done + added > 0) this.#control.onProgress?.({ stage, ...progress });
  }
}
