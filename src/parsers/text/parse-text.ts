import type { Block, ParsedDocument } from '../../document/block.ts';
import { metadataOf } from '../blocks/metadata.ts';
import { textBlocks } from '../blocks/paragraph.ts';
import { decodeText } from '../containers/decode-text.ts';
import type { ParseInput } from '../parser-plugin.ts';

/** Blank lines part paragraphs and form feeds part pages. Line ends are kept. */
export function parseText(input: ParseInput): ParsedDocument {
  const text = decodeText(input);
  const pages = text.split('\f').map((page) => page.split(/\n\s*\n/).flatMap((paragraph) => textBlocks(paragraph)));
  const blocks = pages
    .filter((page) => page.length > 0)
    .flatMap((page, i): Block[] => (i > 0 ? [{ type: 'page_break' }, ...page] : page));
  return { ...metadataOf({}), blocks };
}
