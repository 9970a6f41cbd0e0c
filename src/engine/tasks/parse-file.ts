import type { Page } from '../../document/page.ts';
import { type ParsedFile, parseDocument } from '../../parsers/gateway.ts';
import { doubtfulPagesOf } from '../../pdf/fonts/doubtful-pages.ts';
import type { SourceFile } from '../engine.ts';
import { viewPages } from '../packing/page-buffers.ts';
import type { Host } from '../pool/host.ts';
import { HostedPages } from './hosted-pages.ts';
import { unreadAmong } from './unread-page.ts';

/** Runs the gateway on this thread, and a PDF's pages and all OCR on the others. */
export async function parseFile(
  file: SourceFile,
  host: Host,
): Promise<ParsedFile & { unreadPages: number[]; doubtfulPages: number[] }> {
  let source: HostedPages | undefined;
  const document = await parseDocument(file, {
    async openPdf() {
      const { pageCount, metadata } = await host.describePdf();
      source = new HostedPages(host, pageCount);
      return { source, metadata };
    },
    recogniseImage: async () => viewPages([await host.recogniseImage()])[0] as Page,
  });
  return {
    ...document,
    unreadPages: unreadAmong(source?.seen ?? []),
    doubtfulPages: doubtfulPagesOf(source?.layers ?? []),
  };
}
