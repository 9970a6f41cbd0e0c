import type { Block, ParsedDocument } from '../../document/block.ts';
import { Flow } from '../blocks/flow.ts';
import { withMargins } from '../blocks/furniture.ts';
import { Notes } from '../blocks/notes.ts';
import { windowsLanguage } from '../blocks/windows-language.ts';
import { openCompoundFile } from '../containers/compound-file.ts';
import { codePageOf, readSummaryInformation } from '../containers/summary-information.ts';
import { unlock } from '../containers/unlock.ts';
import type { Hidden } from '../hidden.ts';
import type { ParseInput, Visibility } from '../parser-plugin.ts';
import { readLists } from './lists.ts';
import { floatingShapes } from './shapes.ts';
import { type StoryContext, storyBlocks } from './story.ts';
import { readStyles } from './styles.ts';
import { readTextRuns } from './text-runs.ts';
import { isWord95, word95Blocks } from './word-95.ts';
import { HEADER, openWordFile, type Range, rangesOf, type WordFile } from './word-file.ts';

const LOCKED = 0x100;
/** The rules between the text and its notes come first among the headers and footers. */
const SEPARATOR_STORIES = 6;

export async function parseDoc(input: ParseInput, { hidden }: Visibility): Promise<ParsedDocument> {
  let container = openCompoundFile(input.bytes);
  const main = container.stream('WordDocument');
  if (!main) throw new Error('The main stream is missing');
  if (isWord95(main))
    return { ...readSummaryInformation(container), blocks: word95Blocks(main, codePageOf(container)) };
  if (main.readUInt16LE(HEADER.flags) & LOCKED) container = openCompoundFile(await unlock(input));
  return {
    ...readSummaryInformation(container),
    language: windowsLanguage(main.readUInt16LE(HEADER.language)),
    blocks: readBlocks(openWordFile(container), hidden),
  };
}

function readBlocks(file: WordFile, hidden: Hidden): Block[] {
  const context: StoryContext = {
    file,
    hidden,
    content: readTextRuns(file),
    styles: readStyles(file.structure('styles')),
    fonts: readFontNames(file.structure('fonts')),
    numbering: readLists(file),
  };
  const read = (range: Range): Block[] => storyBlocks(range, context);
  const notes = new Notes();
  const noteRanges = new Map([...notesOf(file, 'footnote'), ...notesOf(file, 'endnote')]);
  const noteAt = (position: number): string | undefined => {
    const range = noteRanges.get(position);
    return range && notes.cite(read(range));
  };
  const body = storyBlocks(
    file.story('body'),
    { ...context, noteAt, shapesAt: floatingShapes(file, read, hidden) },
    new Flow(notes),
  );
  const margins = file.story('margins');
  const firstHeader = rangesOf(file.structure('marginTexts'), 0)[SEPARATOR_STORIES];
  return withMargins(body, firstHeader ? read({ start: margins.start + firstHeader.start, end: margins.end }) : []);
}

/** The text of each note, by the position that cites it. */
function notesOf(file: WordFile, kind: 'footnote' | 'endnote'): [number, Range][] {
  const base = file.story(`${kind}s`).start;
  const texts = rangesOf(file.structure(`${kind}Texts`), 0);
  return rangesOf(file.structure(`${kind}References`), 2).flatMap(({ start }, i): [number, Range][] => {
    const text = texts[i];
    return text ? [[start, { start: base + text.start, end: base + text.end }]] : [];
  });
}

/** Where the name starts in a font's record. */
const FONT_NAME = 40;

function readFontNames(table: Buffer): string[] {
  const names: string[] = [];
  for (let at = 4; at < table.length; at += 1 + table.readUInt8(at)) {
    names.push(table.toString('utf16le', at + FONT_NAME, at + 1 + table.readUInt8(at)).split('\0')[0] ?? '');
  }
  return names;
}
