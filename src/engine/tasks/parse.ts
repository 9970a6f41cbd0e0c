import { renderMarkdown, streamMarkdown } from '../../document/markdown/render-markdown.ts';
import { checkLimit } from '../../parsers/limits.ts';
import { blocksToJson } from '../../parsers/wire-blocks.ts';
import type { ParseForms, ParseResult, SourceFile } from '../engine.ts';
import { handOver } from '../pool/hand-over.ts';
import type { Host } from '../pool/host.ts';
import { parseFile } from './parse-file.ts';

export async function parse(
  { file, forms }: { file: SourceFile; forms: ParseForms },
  host: Host,
): Promise<Omit<ParseResult, 'contentType'>> {
  const { blocks, unreadPages, doubtfulPages, hiddenLeftOut, ...metadata } = await parseFile(file, host);
  const omissions = { unreadPages, doubtfulPages, hiddenLeftOut };
  if (forms.markdown === 'streamed') {
    // No piece waits for the one before it to be taken, so a slow client holds no thread.
    const encoder = new TextEncoder();
    await Promise.all(
      Array.from(streamMarkdown(blocks), (piece) => host.sendMarkdown(encoder.encode(piece), omissions)),
    );
  }
  const markdown = forms.markdown === true ? renderMarkdown(blocks) : null;
  const json = forms.blocks ? blocksToJson(blocks) : null;
  // Both go into one answer, where escapes can double the Markdown.
  checkLimit('answer', 2 * (markdown?.length ?? 0) + (json?.length ?? 0));
  const blocksJson = json === null ? null : new TextEncoder().encode(json);
  if (blocksJson) handOver(blocksJson);
  return { metadata, ...omissions, markdown, blocksJson };
}
