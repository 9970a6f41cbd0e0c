import MarkdownIt from 'markdown-it';
import type { ParsedDocument } from '../../document/block.ts';
import { metadataOf } from '../blocks/metadata.ts';
import { decodeText } from '../containers/decode-text.ts';
import { htmlDocument } from '../html/parse-html.ts';
import type { ParseInput } from '../parser-plugin.ts';

const FRONT_MATTER = /^---\r?\n([\w-]+:[\s\S]*?)\r?\n(?:---|\.\.\.)[ \t]*(?:\r?\n|$)/;

const markdown = new MarkdownIt({ html: true });

/** Markdown may hold any HTML, and is defined by the HTML that it yields, so it is read as that. */
export async function parseMarkdown({ bytes }: ParseInput): Promise<ParsedDocument> {
  const source = await decodeText(bytes);
  const [header = '', fields = ''] = FRONT_MATTER.exec(source) ?? [];
  const field = (name: string): string | undefined =>
    new RegExp(`^(?:${name}):[ \\t]*(["']?)(.*)\\1\\r?$`, 'm').exec(fields)?.[2];
  const metadata = metadataOf({ title: field('title'), language: field('lang|language'), createdAt: field('date') });
  return { ...metadata, blocks: htmlDocument(markdown.render(source.slice(header.length))).blocks };
}
