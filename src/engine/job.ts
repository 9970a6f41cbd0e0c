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

  /** The pages as their text layer has them. */
  async layers(pages: readonly number[]): Promise<PageBuffer[]> {
    const { file, reading } = this;
    const queue = [...new Set(pages)].filter((page) => !reading.layer(page));
    this.#report('reading', 0, queue.length);
    await this.#drain(queue, async () => {
      // Batches shrink towards the end, so that the threads finish together.
      const batch = queue.splice(0, Math.min(MAX_BATCH_PAGES, Math.ceil(queue.length / (2 * this.#options.threads))));
      const step =
        batch.length > 1 ? `Reading one of pages ${batch[0]} to ${batch.at(-1)}` : `Reading page ${batch[0]}`;
      const read = await this.#lanes.pages.run('readPages', { file, pages: batch }, this.#pageLimits(step));
      const buffers = partsOf(toSharedBytes(read));
      for (const page of buffers) reading.addLayer(batch.shift() as number, page);
      queue.unshift(...batch);
      this.#report('reading', buffers.length);
    });
    return pages.map((page) => reading.layer(page) as PageBuffer);
  }

  /** The pages with OCR of what their text layer lacks or garbles. With a null language it is told from the pages. */
  async wholePages(pages: readonly number[], language: string | null): Promise<PageBuffer[]> {
    const layers = await this.layers(pages);
    const requests = layers.flatMap((layer) => ocrRequestOf(layer) ?? []);
    const recognised = await this.#recognised(requests, language);
    const byPage = new Map(requests.map(({ page }, i) => [page, recognised[i]]));
    return layers.map((layer, i) => byPage.get(pages[i] as number) ?? layer);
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
    this.#report('ocr', 0, queue.length);
    await this.#drain(queue, async () => {
      const request = queue.shift() as OcrRequest;
      const limits = this.limits(`OCR of page ${request.page}`);
      const page = await this.#lanes.ocr.run('recognisePdfPage', { file, request, language }, limits);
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
