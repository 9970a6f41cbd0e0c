import type { ParsedDocument } from '../../document/block.ts';
import { metadataOf } from '../blocks/metadata.ts';
import { decodeMarkup } from '../containers/decode-text.ts';
import type { ParseInput } from '../parser-plugin.ts';
import { htmlBlocks, type ResolveAddress } from './html-blocks.ts';
import { attributeOf, childrenNamed, parseHtmlTree, sourceText } from './html-tree.ts';

/** HTML ignores the slash of XHTML's `<title/>`, and would take the rest of the page for the title. */
export const closeEmptyElements = (xhtml: string): string =>
  xhtml.replace(/<(?!br\b)([\w:]+)(\s[^<>]*)?\/>/g, '<$1$2></$1>');

export async function parseHtml({ bytes }: ParseInput): Promise<ParsedDocument> {
  const source = await decodeMarkup(bytes);
  return htmlDocument(source.startsWith('<?xml') ? closeEmptyElements(source) : source);
}

export function htmlDocument(source: string, resolve: ResolveAddress = (address) => address): ParsedDocument {
  const root = parseHtmlTree(source);
  const [head] = childrenNamed(root, 'head');
  const meta = (pattern: RegExp): string | undefined => {
    const names = ['name', 'property', 'http-equiv'];
    const found = childrenNamed(head, 'meta').find((element) =>
      names.some((key) => pattern.test(attributeOf(element, key) ?? '')),
    );
    return attributeOf(found, 'content');
  };
  const metadata = metadataOf({
    title: sourceText(childrenNamed(head, 'title')[0]) || meta(/^og:title$/),
    language: attributeOf(root, 'lang') ?? attributeOf(root, 'xml:lang') ?? meta(/^(content-|dc\.)language$/i),
    createdAt: meta(/^(article:published_time|(dcterms\.)?created|(dc\.)?date)$/i),
    modifiedAt: meta(/^(article:modified_time|dcterms\.modified|changed)$/i),
  });
  return { ...metadata, blocks: htmlBlocks(root, resolve) };
}
