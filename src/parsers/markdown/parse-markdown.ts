import MarkdownIt from 'markdown-it';
import type { ParsedDocument } from '../../document/block.ts';
import { cleanText } from '../blocks/clean-text.ts';
import { metadataOf } from '../blocks/metadata.ts';
import { decodeText } from '../containers/decode-text.ts';
import { htmlBlocks } from '../html/html-blocks.ts';
import { parseHtmlTree } from '../html/html-tree.ts';
import type { ParseInput } from '../parser-plugin.ts';

const FRONT_MATTER = /^---\n([\w-]+:[\s\S]*?)\n(?:---|\.\.\.)[ \t]*(?:\n|$)/;

const NEEDS_NO_END = /^(br|hr|img|input|wbr|source|col|meta|link|p|li|d[dt]|t[dhr])$/;

/** Past its own limit of nesting, markdown-it drops content without a word: ours must come first. */
const markdown = new MarkdownIt({ html: true, maxNesting: 300 });

/** `List<String>` is HTML by the letter, and would vanish. A tag that nothing ever closes was meant as text. */
function escapeStrayTags(html: string): string {
  const closed = new Set(html.match(/<\/[\w-]+/g)?.map((tag) => tag.slice(2).toLowerCase()));
  const isTag = (name: string): boolean => closed.has(name) || NEEDS_NO_END.test(name);
  return html.replace(/<([a-z][\w-]*)(?=(?:\s[^<>]*[^<>/])?>)/gi, (tag, name: string) =>
    isTag(name.toLowerCase()) ? tag : `&lt;${name}`,
  );
}

/** Markdown may hold any HTML, and is defined by the HTML that it yields, so it is read as that. */
export function parseMarkdown(input: ParseInput): ParsedDocument {
  const source = cleanText(decodeText(input));
  const [header = '', fields = ''] = FRONT_MATTER.exec(source) ?? [];
  const field = (name: string): string | undefined =>
    new RegExp(`^(?:${name}):[ \\t]*(["']?)(.*)\\1$`, 'm').exec(fields)?.[2];
  const metadata = metadataOf({ title: field('title'), language: field('lang|language'), createdAt: field('date') });
  const html = escapeStrayTags(markdown.render(source.slice(header.length)));
  return { ...metadata, blocks: htmlBlocks(parseHtmlTree(html, false)) };
}
