import { countWhile } from '../../document/collections.ts';
import type { CompoundFile } from '../containers/compound-file.ts';

/** Where the header of [MS-DOC] lists each structure of the table stream. */
const STRUCTURES = {
  styles: 1,
  footnoteReferences: 2,
  footnoteTexts: 3,
  marginTexts: 11,
  characterPages: 12,
  paragraphPages: 13,
  fonts: 15,
  pieces: 33,
  shapeAnchors: 40,
  endnoteReferences: 46,
  endnoteTexts: 47,
  drawings: 50,
  textBoxTexts: 56,
  lists: 73,
  listOverrides: 74,
} as const;

/** All text is one sequence of characters: these stories, one after another. */
const STORIES = ['body', 'footnotes', 'margins', 'macros', 'comments', 'endnotes', 'textBoxes'] as const;

export type Structure = keyof typeof STRUCTURES;
export type StoryName = (typeof STORIES)[number];

export interface Range {
  readonly start: number;
  readonly end: number;
}

export interface WordFile {
  readonly main: Buffer;
  readonly data: Buffer;
  /** With `toEnd`, all that follows the structure too. */
  structure(name: Structure, toEnd?: boolean): Buffer;
  story(name: StoryName): Range;
}

/** Offsets in the header, which opens the main stream. */
export const HEADER = { version: 0x02, language: 0x06, flags: 0x0a, storyLengths: 0x4c, structures: 0x9a };
const USES_SECOND_TABLE = 0x200;

export function openWordFile(file: CompoundFile): WordFile {
  const main = file.stream('WordDocument');
  const table = main && file.stream(main.readUInt16LE(HEADER.flags) & USES_SECOND_TABLE ? '1Table' : '0Table');
  if (!main || !table) throw new Error('A stream is missing');
  const lengthOf = (name: StoryName): number => main.readUInt32LE(HEADER.storyLengths + 4 * STORIES.indexOf(name));
  return {
    main,
    data: file.stream('Data') ?? Buffer.alloc(0),
    structure(name, toEnd = false) {
      const at = HEADER.structures + 8 * STRUCTURES[name];
      const [start, length] = [main.readUInt32LE(at), main.readUInt32LE(at + 4)];
      return table.subarray(start, toEnd && length > 0 ? undefined : start + length);
    },
    story(name) {
      const start = STORIES.slice(0, STORIES.indexOf(name)).reduce((sum, before) => sum + lengthOf(before), 0);
      return { start, end: start + lengthOf(name) };
    },
  };
}

/** Word's usual table: positions that bound ranges, then a record of one size for each range. */
export function rangesOf(bytes: Buffer, size: number): (Range & { readonly record: Buffer })[] {
  const count = Math.max(Math.floor((bytes.length - 4) / (4 + size)), 0);
  const records = bytes.subarray(4 * (count + 1));
  return Array.from({ length: count }, (_, i) => ({
    start: bytes.readUInt32LE(4 * i),
    end: bytes.readUInt32LE(4 * i + 4),
    record: records.subarray(i * size, (i + 1) * size),
  }));
}

/** The first of some ordered ranges that ends after a position. */
export function rangeAt<Item extends Range>(ranges: readonly Item[], position: number): Item | undefined {
  return ranges[countWhile(ranges, ({ end }) => end <= position)];
}
