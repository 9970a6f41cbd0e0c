import type { Block, ParsedDocument } from '../../document/block.ts';
import { Flow } from '../blocks/flow.ts';
import { withMargins } from '../blocks/furniture.ts';
import { Notes } from '../blocks/notes.ts';
import type { ParseInput, Visibility } from '../parser-plugin.ts';
import { parseGroups } from './groups.ts';
import { Header } from './header.ts';
import { storyBlocks } from './story.ts';

export function parseRtf({ bytes }: ParseInput, { hidden }: Visibility): ParsedDocument {
  const root = parseGroups(Buffer.from(bytes).toString('latin1'));
  const [header, notes] = [new Header(root), new Notes()];
  const margins: Block[][] = [];
  const body = storyBlocks(root, { header, hidden, notes, margins }, new Flow(notes));
  return { ...header.metadata, blocks: withMargins(body, margins.flat()) };
}
