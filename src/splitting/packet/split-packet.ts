import { groupBy } from '../../document/collections.ts';
import { languageOfPages } from '../../document/language/language-of-pages.ts';
import { ocrRequestFor, showsUnread } from '../../document/ocr-need.ts';
import type { Page } from '../../document/page.ts';
import type { PageSource } from '../../document/page-source.ts';
import { catalogueOf } from './catalogue.ts';
import { describeSection } from './describe-section.ts';
import { type Group, groupLeaves } from './group-leaves.ts';
import { type Leaf, leavesOf } from './leaf.ts';
import type { PacketOptions } from './packet-options.ts';
import { type PacketSplit, pagesIn } from './packet-split.ts';

/** Every page whole, since any of them may start a document and each is extracted later. */
async function readAll(source: PageSource, language: string | null): Promise<Page[]> {
  const layers = await source.read(Array.from({ length: source.pageCount }, (_, i) => i + 1));
  const requests = layers.flatMap((page) => ocrRequestFor(page) ?? []);
  const recognised = requests.length > 0 ? await source.recognise(requests, language) : [];
  const byNumber = new Map(recognised.map((page) => [page.number, page]));
  return layers.map((page) => byNumber.get(page.number) ?? page);
}

/** They are the caller's own choice, so none is in doubt. */
const fixedRanges = (leaves: readonly Leaf[], pagesPerPart: number): Group[] =>
  [...groupBy(leaves, ({ page }) => Math.ceil(page.number / pagesPerPart)).values()].map((part) => ({
    leaves: part,
    joints: [],
  }));

/** Groups a file's pages into the documents that it holds, judging only from what the pages show. */
export async function splitPacket(source: PageSource, options: PacketOptions): Promise<PacketSplit> {
  const pages = await readAll(source, options.language ?? null);
  const kinds = catalogueOf(options.sectionTypes);
  const leaves = pages.flatMap((page) => leavesOf(page, kinds));
  const groups = options.pagesPerPart ? fixedRanges(leaves, options.pagesPerPart) : groupLeaves(leaves, kinds);
  const sections = groups.map((group) => describeSection(group, kinds));
  const used = new Set(sections.flatMap(({ spans }) => pagesIn(spans)));
  return {
    language: options.language ?? languageOfPages(pages),
    pageCount: source.pageCount,
    sections,
    skippedPages: pages.map(({ number }) => number).filter((number) => !used.has(number)),
    unreadPages: pages.filter(showsUnread).map(({ number }) => number),
  };
}
