import { renderMarkdown } from '../../document/markdown/render-markdown.ts';
import { blocksToJson } from '../../parsers/wire-blocks.ts';
import type { ParseForms, ParseResult, SourceFile } from '../engine.ts';
import type { Host } from '../pool/host.ts';
import { parseFile } from './parse-file.ts';

export async function parse(
  { file, forms }: { file: SourceFile; forms: ParseForms },
  host: Host,
): Promise<Omit<ParseResult, 'contentType'>> {
  const { blocks, unreadPages, ...metadata } = await parseFile(file, host);
  return {
    metadata,
    unreadPages,
    markdown: forms.markdown ? renderMarkdown(blocks) : null,
    blocksJson: forms.blocks ? blocksToJson(blocks) : null,
  };
}
