import type { ParsedDocument } from '../../document/block.ts';
import { cleanText } from '../blocks/clean-text.ts';
import { metadataOf } from '../blocks/metadata.ts';
import { decodeText } from '../containers/decode-text.ts';
import { htmlBlocksWithNotes } from '../html/html-blocks.ts';
import { pruneToShown } from '../html/shown-tree.ts';
import type { ParseInput, Visibility } from '../parser-plugin.ts';
import { parseMarkdownTree } from './markdown-tree.ts';

const FRONT_MATTER = /^---[ \t]*\n([\w-]+:[\s\S]*?)\n(?:---|\.\.\.)[ \t]*(?:\n|$)/;

export function parseMarkdown(input: ParseInput, { hidden }: Visibility): ParsedDocument {
  const source = cleanText(decodeText(input));
  const [header = '', fields = ''] = FRONT_MATTER.exec(source) ?? [];
  const field = (name: string): string | undefined =>
    new RegExp(`^(?:${name}):[ \\t]*(.*)`, 'm')
      .exec(fields)?.[1]
      ?.trim()
      .replace(/^(["'])(.*)\1$/, '$2');
  const metadata = metadataOf({ title: field('title'), language: field('lang|language'), createdAt: field('date') });
  const { root, notes } = parseMarkdownTree(source.slice(header.length));
  for (const tree of [root, ...notes.values()]) pruneToShown(tree, hidden);
  return { ...metadata, blocks: htmlBlocksWithNotes(root, notes) };
}
