import type { Page } from '../../document/page.ts';
import type { OcrRequest, PageSource } from '../../document/page-source.ts';
import { viewPages } from '../packing/page-buffers.ts';
import type { Host } from '../pool/host.ts';

/** The pages of a PDF, read by the other threads. */
export class HostedPages implements PageSource {
  readonly pageCount: number;
  readonly #host: Host;
  readonly #layers = new Map<number, Page>();
  readonly #latest = new Map<number, Page>();

  constructor(host: Host, pageCount: number) {
    this.#host = host;
    this.pageCount = pageCount;
  }

  /** Every page handed out so far, in order, after OCR where it had any. */
  get seen(): Page[] {
    return [...this.#latest.values()].sort((a, b) => a.number - b.number);
  }

  /** The same as their text layer has them. */
  get layers(): Page[] {
    return [...this.#layers.values()].sort((a, b) => a.number - b.number);
  }

  async read(pages: readonly number[]): Promise<readonly Page[]> {
    const lacking = pages.filter((number) => !this.#layers.has(number));
    for (const page of lacking.length > 0 ? viewPages(await this.#host.read(lacking)) : []) {
      this.#layers.set(page.number, page);
      if (!this.#latest.has(page.number)) this.#latest.set(page.number, page);
    }
    return pages.map((number) => this.#layers.get(number) as Page);
  }

  async recognise(requests: readonly OcrRequest[], language: string | null): Promise<readonly Page[]> {
    const pages = viewPages(await this.#host.recognise(requests, language));
    for (const page of pages) this.#latest.set(page.number, page);
    return pages;
  }
}
