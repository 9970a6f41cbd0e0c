import { groupBy } from '../../document/collections.ts';
import { languageOfPages } from '../../document/language/language-of-pages.ts';
import { showsUnread, withWholeText } from '../../document/ocr-need.ts';
import { type PageSource, readAll } from '../../document/page-source.ts';
import { pagesIn } from '../../document/span.ts';
import { doubtfulPagesOf } from '../../pdf/fonts/doubtful-pages.ts';
import { withDoubtfulText } from '../doubtful-text.ts';
import { catalogueOf } from './catalogue.ts';
import { describeSection } from './describe-section.ts';
import { type Group, groupLeaves } from './group-leaves.ts';
import { type Leaf, leavesOf } from './leaf.ts';
import type { PacketOptions } from './packet-options.ts';
import type { PacketSplit } from './packet-split.ts';

/** They are the caller's own choice, so none is in doubt. */
const fixedRanges = (leaves: readonly Leaf[], pagesPerPart: number): Group[] =>
  [...groupBy(leaves, ({ page }) => Math.ceil(page.number / pagesPerPart)).values()].map((part) => ({
    leaves: part,
    joints: [],
  }));

/** Groups a file's pages into the documents that it holds, judging only from what the pages show. */
export async function splitPacket(source: PageSource, options: PacketOptions): Promise<PacketSplit> {
  // Every page is read whole, since any of them may start a document and each is extracted later.
  const layers = await readAll(source);
  const doubtfulPages = doubtfulPagesOf(layers);
  const pages = await withWholeText(layers, source, options.language ?? null);
  const kinds = catalogueOf(options.sectionTypes);
  const leaves = pages.flatMap((page) => leavesOf(page, kinds));
  const groups = options.pagesPerPart ? fixedRanges(leaves, options.pagesPerPart) : groupLeaves(leaves, kinds);
  const sections = groups
    .map((group) => describeSection(group, kinds))
    .map((section) => withDoubtfulText(section, section.spans, doubtfulPages));
  const used = new Set(sections.flatMap(({ spans }) => pagesIn(spans)));
  return {
    language: options.language ?? languageOfPages(pages),
    pageCount: source.pageCount,
    sections,
    skippedPages: pages.map(({ number }) => number).filter((number) => !used.has(number)),
    doubtfulPages,
    unreadPages: pages.filter(showsUnread).map(({ number }) => number),
  };
}
