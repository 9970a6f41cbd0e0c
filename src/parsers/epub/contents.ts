import type { Block } from '../../document/block.ts';
import { squash } from '../../document/fold.ts';
import { plainText } from '../../document/plain-text.ts';
import { asHeadings } from '../blocks/flow.ts';
import { textBlocks } from '../blocks/paragraph.ts';
import { attribute, child, descendants, elements, textIn, type XmlElement } from '../containers/xml.ts';
import { resolveEntry, type Zip } from '../containers/zip.ts';

interface Title {
  readonly text: string;
  readonly level: number;
}

/** The first title that the book's contents give each file, from EPUB 2's NCX or EPUB 3's navigation document. */
export function readContents(
  zip: Zip,
  manifest: readonly XmlElement[],
  entryOf: (item: XmlElement) => string,
): Map<string, Title> {
  const titles = new Map<string, Title>();
  const item = manifest.find((item) =>
    /\bnav\b|dtbncx/.test(`${attribute(item, 'properties')} ${attribute(item, 'media-type')}`),
  );
  if (!item) return titles;
  const name = entryOf(item);
  const visit = (parent: XmlElement | undefined, level: number): void => {
    for (const entry of [...elements(parent, 'navPoint'), ...elements(child(parent, 'ol'), 'li')]) {
      const target = resolveEntry(
        name,
        attribute(child(entry, 'content'), 'src') ?? attribute(child(entry, 'a'), 'href') ?? '',
      );
      if (!titles.has(target))
        titles.set(target, { text: textIn(child(entry, 'navLabel') ?? child(entry, 'a')), level });
      visit(entry, level + 1);
    }
  };
  try {
    const root = zip.xml(name);
    visit(child(root, 'navMap') ?? descendants(root, 'nav').find((nav) => attribute(nav, 'type') === 'toc'), 1);
  } catch {
    // The contents only add headings: the book reads without them.
  }
  return titles;
}

/** Converted books often set a chapter's title as a styled paragraph. The contents tell that it is a heading. */
export function withTitle(blocks: readonly Block[], title: Title | undefined): readonly Block[] {
  if (!title || blocks.some(({ type }) => type === 'heading')) return blocks;
  const first = blocks.findIndex(({ type }) => type === 'paragraph');
  if (first < 0) return blocks;
  const opening = blocks.slice(first, first + 1);
  if (squash(plainText(opening)) === squash(title.text))
    return blocks.toSpliced(first, 1, ...asHeadings(title.level, opening));
  return [...asHeadings(title.level, textBlocks(title.text.replace(/\s+/g, ' '))), ...blocks];
}
