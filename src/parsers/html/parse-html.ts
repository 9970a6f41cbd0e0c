import type { ParsedDocument } from '../../document/block.ts';
import { metadataOf } from '../blocks/metadata.ts';
import { decodeMarkup } from '../containers/decode-text.ts';
import { child, elements, textIn } from '../containers/xml.ts';
import type { ParseInput, Visibility } from '../parser-plugin.ts';
import { isWebArchive } from '../signatures.ts';
import { htmlBlocks } from './html-blocks.ts';
import { parseHtmlTree } from './html-tree.ts';
import { pruneToShown } from './shown-tree.ts';

export async function parseHtml(input: ParseInput, { hidden }: Visibility): Promise<ParsedDocument> {
  const source = isWebArchive(input.bytes) ? await archivedPage(input.bytes) : decodeMarkup(input);
  const root = parseHtmlTree(source, source.startsWith('<?xml'));
  const page = child(root, 'html')?.attributes;
  const meta = (pattern: RegExp): string | undefined =>
    elements(root, 'meta').find(({ attributes }) =>
      pattern.test(attributes.name ?? attributes.property ?? attributes['http-equiv'] ?? ''),
    )?.attributes.content;
  const metadata = metadataOf({
    title: textIn(child(root, 'title')) || meta(/^og:title$/),
    language: page?.lang ?? page?.['xml:lang'] ?? meta(/^(content-|dc\.)language$/i),
    createdAt: meta(/^(article:published_time|(dcterms\.)?created|(dc\.)?date)$/i),
    modifiedAt: meta(/^(article:modified_time|dcterms\.modified|changed)$/i),
  });
  return { ...metadata, blocks: htmlBlocks(pruneToShown(root, hidden)) };
}

async function archivedPage(bytes: Uint8Array): Promise<string> {
  const { default: PostalMime } = await import('postal-mime');
  const { html } = await PostalMime.parse(Buffer.from(bytes));
  if (html === undefined) throw new Error('The archive holds no page');
  return html;
}
