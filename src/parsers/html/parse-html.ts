import type { ParsedDocument } from '../../document/block.ts';
import { metadataOf } from '../blocks/metadata.ts';
import { decodeMarkup } from '../containers/decode-text.ts';
import { child, elements, textIn } from '../containers/xml.ts';
import type { ParseInput } from '../parser-plugin.ts';
import { htmlBlocks } from './html-blocks.ts';
import { parseHtmlTree } from './html-tree.ts';

export async function parseHtml({ bytes }: ParseInput): Promise<ParsedDocument> {
  const source = await decodeMarkup(bytes);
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
  return { ...metadata, blocks: htmlBlocks(root) };
}
