import { decodeCodePage } from '../containers/code-page.ts';
import { checkLimit } from '../limits.ts';
import { type Changes, numberOf, readChanges, SPRM } from './properties.ts';
import { type Range, rangeAt, rangesOf, type Structure, type WordFile } from './word-file.ts';

export interface TextRun {
  readonly start: number;
  readonly text: string;
  readonly changes: Changes;
}

/** The text of a document with its formatting, by character position. */
export interface TextRuns {
  readonly text: string;
  /** Stretches of one look. */
  runs(range: Range): Generator<TextRun>;
  /** The paragraph that ends with the character at a position. */
  paragraphAt(position: number): { readonly style: number; readonly changes: Changes };
}

/** A stretch of text that is stored in one place. After a fast save they are many, and out of order. */
interface Piece extends Range {
  readonly offset: number;
  readonly width: 1 | 2;
  /** Formatting applied since the piece was stored. */
  readonly later: Buffer;
}

/** Formatting goes by offsets in the stream, not by character positions. */
type Formatted = Range & { readonly properties: Buffer };

const NONE = Buffer.alloc(0);
const PAGE_SIZE = 512;
const ONE_BYTE_TEXT = 0x40000000;

function readPieces(bytes: Buffer): Piece[] {
  const lists: Buffer[] = [];
  let at = 0;
  for (; bytes[at] === 1; at += 3 + bytes.readUInt16LE(at + 1))
    lists.push(bytes.subarray(at + 3, at + 3 + bytes.readUInt16LE(at + 1)));
  let length = 0;
  return rangesOf(bytes.subarray(at + 5, at + 5 + bytes.readUInt32LE(at + 1)), 8).map(({ start, end, record }) => {
    if (start !== length || end < start) throw new Error('The pieces do not follow one another');
    length = end;
    const [place, modifier] = [record.readUInt32LE(2), record.readUInt16LE(6)];
    const later = (modifier & 1 && lists[modifier >> 1]) || NONE;
    return place & ONE_BYTE_TEXT
      ? { start, end, later, width: 1, offset: (place - ONE_BYTE_TEXT) >>> 1 }
      : { start, end, later, width: 2, offset: place };
  });
}

function readPages(
  file: WordFile,
  structure: Structure,
  entrySize: number,
  read: (page: Buffer, at: number) => Buffer,
): Formatted[] {
  const numbers = new Set(
    rangesOf(file.structure(structure), 4).map(({ record }) => record.readUInt32LE(0) & 0x3fffff),
  );
  return [...numbers].flatMap((number) => {
    const page = file.main.subarray(number * PAGE_SIZE, (number + 1) * PAGE_SIZE);
    const entries = rangesOf(page.subarray(0, 4 + page.readUInt8(PAGE_SIZE - 1) * (4 + entrySize)), entrySize);
    return entries.map(({ start, end, record: [words = 0] }) => ({
      start,
      end,
      properties: words ? read(page, 2 * words) : NONE,
    }));
  });
}

const characterProperties = (page: Buffer, at: number): Buffer => page.subarray(at + 1, at + 1 + page.readUInt8(at));

const paragraphProperties = (page: Buffer, at: number): Buffer =>
  page[at]
    ? page.subarray(at + 1, at + 2 * page.readUInt8(at))
    : page.subarray(at + 2, at + 2 + 2 * page.readUInt8(at + 1));

export function readTextRuns(file: WordFile): TextRuns {
  const pieces = readPieces(file.structure('pieces'));
  const characters = readPages(file, 'characterPages', 1, characterProperties);
  const paragraphs = readPages(file, 'paragraphPages', 13, paragraphProperties);
  const offsetOf = (piece: Piece, position: number): number => piece.offset + (position - piece.start) * piece.width;
  const changesOf = (own: Buffer, { later }: Piece): Map<number, Buffer> =>
    later.length > 0 ? new Map([...readChanges(own), ...readChanges(later)]) : readChanges(own);

  const texts = pieces.map((piece) => {
    if (offsetOf(piece, piece.end) > file.main.length) throw new Error('A piece lies outside the stream');
    checkLimit('characters', piece.end);
    const bytes = file.main.subarray(piece.offset, offsetOf(piece, piece.end));
    return piece.width === 2 ? bytes.toString('utf16le') : decodeCodePage(bytes, 1252);
  });
  const text = texts.join('');

  return {
    text,
    *runs({ start: first, end: last }) {
      for (let start = first, piece = rangeAt(pieces, start); piece && start < last; piece = rangeAt(pieces, start)) {
        const offset = offsetOf(piece, start);
        const run = rangeAt(characters, offset);
        const end = Math.min(last, piece.end, run ? start + Math.ceil((run.end - offset) / piece.width) : last);
        yield { start, text: text.slice(start, end), changes: changesOf(run?.properties ?? NONE, piece) };
        start = end;
      }
    },
    paragraphAt(position) {
      const piece = rangeAt(pieces, position);
      const properties = piece && rangeAt(paragraphs, offsetOf(piece, position))?.properties;
      if (!piece || !properties || properties.length < 2) return { style: 0, changes: new Map() };
      const changes = changesOf(properties.subarray(2), piece);
      // Properties too long for their page, as a wide table's are, stand in the data stream.
      for (const operation of [SPRM.moreProperties, SPRM.tableProperties]) {
        const at = numberOf(changes, operation) ?? -1;
        if (at < 0 || at + 2 > file.data.length) continue;
        for (const [key, operand] of readChanges(file.data.subarray(at + 2, at + 2 + file.data.readUInt16LE(at))))
          changes.set(key, operand);
      }
      return { style: properties.readUInt16LE(0), changes };
    },
  };
}
