import { cutPdf } from '../../pdf/cut/cut-pdf.ts';
import type { PacketOptions } from '../../splitting/packet/packet-options.ts';
import type { PacketSplit } from '../../splitting/packet/packet-split.ts';
import { splitPacket } from '../../splitting/packet/split-packet.ts';
import type { PagesRequest, SourceFile } from '../engine.ts';
import type { Host } from '../pool/host.ts';
import { HostedPages } from './hosted-pages.ts';
import { withPdf } from './open-files.ts';

export async function splitPdfPacket(options: PacketOptions, host: Host): Promise<PacketSplit> {
  return splitPacket(new HostedPages(host, (await host.describePdf()).pageCount), options);
}

/** Each page is labelled with its number in the whole file. */
export function cutPdfPages({ file, request }: { file: SourceFile; request: PagesRequest }): Promise<Uint8Array> {
  const pages = request.pages.map((number) => ({ number, label: String(number) }));
  return withPdf(file, (pdf) => cutPdf(pdf, file.bytes, { ...request, pages, bookmarks: [] }));
}
