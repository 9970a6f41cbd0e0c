import { stripVTControlCharacters } from 'node:util';
import type { Block, ParsedDocument } from '../../document/block.ts';
import { metadataOf } from '../blocks/metadata.ts';
import { textBlocks } from '../blocks/paragraph.ts';
import { decodeText } from '../containers/decode-text.ts';
import type { ParseInput } from '../parser-plugin.ts';

/** Blank lines part paragraphs and form feeds part pages. Line ends are kept, and a log's colour codes are not. */
export async function parseText({ bytes }: ParseInput): Promise<ParsedDocument> {
  const text = stripVTControlCharacters(await decodeText(bytes)).replace(/\r{1,2}\n|\r/g, '\n');
  const pages = text.split('\f').map((page) => page.split(/\n\s*\n/).flatMap((paragraph) => textBlocks(paragraph)));
  const blocks = pages
    .filter((page) => page.length > 0)
    .flatMap((page, i): Block[] => (i > 0 ? [{ type: 'page_break' }, ...page] : page));
  return { ...metadataOf({}), blocks };
}
