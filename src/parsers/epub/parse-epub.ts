import type { Block, ParsedDocument } from '../../document/block.ts';
import { FascicleError } from '../../document/fascicle-error.ts';
import { metadataOf } from '../blocks/metadata.ts';
import { decodeMarkup } from '../containers/decode-text.ts';
import { attribute, child, descendants, elements, textIn, type XmlElement } from '../containers/xml.ts';
import { openZip, resolveEntry } from '../containers/zip.ts';
import { htmlBlocks } from '../html/html-blocks.ts';
import { parseHtmlTree } from '../html/html-tree.ts';
import { pruneToShown } from '../html/shown-tree.ts';
import type { Metadata, ParseInput, Visibility } from '../parser-plugin.ts';
import { readContents, withTitle } from './contents.ts';

const HAS_SCHEME = /^[a-z][a-z\d+.-]*:/i;

export async function parseEpub({ bytes }: ParseInput, { hidden }: Visibility): Promise<ParsedDocument> {
  const zip = await openZip(bytes);
  const packageName = attribute(descendants(zip.xml('META-INF/container.xml'), 'rootfile')[0], 'full-path') ?? '';
  const book = zip.xml(packageName);
  if (!book) throw new Error('The book has no package document');
  const manifest = elements(child(book, 'manifest'), 'item');
  const items = new Map(manifest.map((item) => [attribute(item, 'id'), item]));
  const entryOf = (item: XmlElement): string => resolveEntry(packageName, attribute(item, 'href') ?? '');
  const encrypted = new Set(
    descendants(zip.xml('META-INF/encryption.xml'), 'CipherReference').map((cipher) =>
      resolveEntry('', attribute(cipher, 'URI') ?? ''),
    ),
  );
  const titles = readContents(zip, manifest, entryOf);

  const styleSheet = (name: string): string => zip.read(name)?.toString() ?? '';

  const spine = elements(child(book, 'spine'), 'itemref').map((reference) => attribute(reference, 'idref'));
  const chapters: (readonly Block[])[] = [];
  for (const id of new Set(spine)) {
    const item = [items.get(id), items.get(attribute(items.get(id), 'fallback'))].find(isPage);
    if (!item) continue;
    const name = entryOf(item);
    if (encrypted.has(name))
      throw new FascicleError('UNREADABLE_FILE', 'The book is locked with DRM. Use a copy without it.');
    const content = zip.read(name);
    if (!content)
      throw new FascicleError('UNREADABLE_FILE', `The book is damaged: it lists "${name}" but does not hold it.`);
    const page = parseHtmlTree(decodeMarkup({ bytes: content }), true);
    pruneToShown(page, hidden, (address) => styleSheet(resolveEntry(name, address)));
    // A link inside the book leads nowhere once the book is one document.
    const blocks = htmlBlocks(page, (address) =>
      HAS_SCHEME.test(address) ? { url: address } : { entry: resolveEntry(name, address) },
    );
    chapters.push(withTitle(blocks, titles.get(name)));
  }
  return { ...readMetadata(child(book, 'metadata')), blocks: chapters.flat() };
}

const isPage = (item: XmlElement | undefined): boolean => /html/.test(attribute(item, 'media-type') ?? '');

function readMetadata(metadata: XmlElement | undefined): Metadata {
  const first = (name: string): string => textIn(descendants(metadata, name)[0]);
  const modified = descendants(metadata, 'meta').find((meta) => attribute(meta, 'property') === 'dcterms:modified');
  return metadataOf({
    title: first('title'),
    language: first('language'),
    createdAt: first('date'),
    modifiedAt: textIn(modified),
  });
}
