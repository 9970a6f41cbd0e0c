import type { Block } from '../../document/block.ts';
import { FascicleError } from '../../document/fascicle-error.ts';
import { textBlocks } from '../blocks/paragraph.ts';
import { decodeCodePage } from '../containers/code-page.ts';
import { HEADER } from './word-file.ts';

const FIRST_WORD_97_VERSION = 0x6a;
const FAST_SAVED_OR_LOCKED = 0x104;
/** Offsets in its header. */
const TEXT = { start: 0x18, bodyLength: 0x34, notesLength: 0x38 };

export const isWord95 = (main: Buffer): boolean => main.readUInt16LE(HEADER.version) < FIRST_WORD_97_VERSION;

/** Word 6 and 95 lay their formatting out differently, so only their paragraphs are read. */
export function word95Blocks(main: Buffer, codePage: number): Block[] {
  if (main.readUInt16LE(HEADER.flags) & FAST_SAVED_OR_LOCKED) {
    throw new FascicleError(
      'UNSUPPORTED_FORMAT',
      'The file is a fast-saved or locked Word 95 document. Save it again as DOCX.',
    );
  }
  const start = main.readUInt32LE(TEXT.start);
  const bytes = main.subarray(start, start + main.readUInt32LE(TEXT.bodyLength) + main.readUInt32LE(TEXT.notesLength));
  // Cells become tabs and rows lines; a field's instruction goes.
  // biome-ignore-start lint/suspicious/noControlCharactersInRegex: Word marks structure with them
  const text = decodeCodePage(bytes, codePage)
    .replace(/\x13[^\x13-\x15]*|[\0-\x06\x08\x0e-\x1f]/g, '')
    .replace(/\x07\x07|\v/g, '\r')
    .replace(/\x07/g, '\t');
  // biome-ignore-end lint/suspicious/noControlCharactersInRegex: Word marks structure with them
  return text.split(/[\r\n\f]/).flatMap((paragraph) => textBlocks(paragraph));
}
