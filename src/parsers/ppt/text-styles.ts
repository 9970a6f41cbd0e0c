import type { Look } from '../blocks/paragraph.ts';
import type { OfficeRecord } from '../containers/records.ts';

export interface ParagraphRun {
  /** The character after its last. */
  readonly end: number;
  readonly level: number;
  /** Undefined where the master decides. */
  readonly hasBullet: boolean | undefined;
}

export interface CharacterRun {
  readonly end: number;
  readonly look: Look;
  /** Its entry among the properties that PowerPoint 2000 added. */
  readonly extension: number;
}

/** Properties are stored as a mask, then the value of each one that it names: here are their bits and sizes, in order. */
type Layout = readonly (readonly [bits: number, size: number])[];

const BEFORE_TABS: Layout = [0x80, 0x10, 0x40, 0x20, 0x800, 0x1000, 0x2000, 0x4000, 0x100, 0x400, 0x8000].map((bit) => [
  bit,
  bit === 0x20 ? 4 : 2,
]);
const AFTER_TABS: Layout = [0x10000, 0xe0000, 0x200000].map((bits) => [bits, 2]);
const FONTS_AND_COLOUR: Layout = [0x10000, 0x200000, 0x400000, 0x800000, 0x20000, 0x40000].map((bit) => [
  bit,
  bit === 0x40000 ? 4 : 2,
]);
const SPELLING: Layout = [0x1, 0x2, 0x4, 0x40, 0x20].map((bit) => [bit, bit === 0x20 ? 4 : 2]);

/** The bits of the masks that are read, and not only skipped. */
const PARAGRAPH = { hasBullet: 0x1, bulletFlags: 0xf, tabs: 0x100000 };
const CHARACTERS = { flags: 0xffff, position: 0x80000 };
const EXTENSION = {
  bulletPicture: 0x800000,
  scheme: 0x1000000,
  isNumbered: 0x2000000,
  runId: 0x100000,
  smartTags: 0x200,
};

class StyleReader {
  readonly #bytes: Buffer;
  #at = 0;

  constructor(bytes: Buffer) {
    this.#bytes = bytes;
  }

  get done(): boolean {
    return this.#at >= this.#bytes.length;
  }

  /** Writers cut these records short, and PowerPoint takes what is missing as unset. */
  read(size: number): number {
    this.#at += size;
    return this.#at > this.#bytes.length ? 0 : this.#bytes.readIntLE(this.#at - size, size);
  }

  skip(mask: number, layout: Layout): void {
    for (const [bits, size] of layout) if (mask & bits) this.skipBytes(size);
  }

  skipBytes(size: number): void {
    this.#at += Math.max(size, 0);
  }

  /** Reads a paragraph's properties: a TextPFException of [MS-PPT]. */
  hasBullet(): boolean | undefined {
    const mask = this.read(4);
    const flags = mask & PARAGRAPH.bulletFlags ? this.read(2) : 0;
    this.skip(mask, BEFORE_TABS);
    if (mask & PARAGRAPH.tabs) this.skipBytes(4 * this.read(2));
    this.skip(mask, AFTER_TABS);
    return mask & PARAGRAPH.hasBullet ? (flags & PARAGRAPH.hasBullet) !== 0 : undefined;
  }

  /** Reads a run's properties: a TextCFException. */
  characters(): Omit<CharacterRun, 'end'> {
    const mask = this.read(4);
    const flags = mask & CHARACTERS.flags ? this.read(2) & mask : 0;
    this.skip(mask, FONTS_AND_COLOUR);
    const position = mask & CHARACTERS.position ? this.read(2) : 0;
    const script = position > 0 ? 'super' : position < 0 ? 'sub' : 'none';
    return {
      look: { bold: !!(flags & 1), italic: !!(flags & 2), underline: !!(flags & 4), script },
      extension: (flags >> 10) & 0xf,
    };
  }
}

export function readRuns(
  styles: OfficeRecord | undefined,
  length: number,
): { paragraphs: ParagraphRun[]; characters: CharacterRun[] } {
  const reader = new StyleReader(styles?.body ?? Buffer.alloc(0));
  const runs = <Run>(readRun: () => Run): (Run & { end: number })[] => {
    const all = [];
    for (let end = 0; end <= length && !reader.done; ) {
      end += Math.max(reader.read(4), 0);
      all.push({ end, ...readRun() });
    }
    return all;
  };
  const paragraphs = runs(() => ({ level: reader.read(2) & 7, hasBullet: reader.hasBullet() }));
  return { paragraphs, characters: runs(() => reader.characters()) };
}

const FIRST_DERIVED_TEXT_TYPE = 5;

/** Whether a master gives each level of one type of text a bullet. */
export function masterBullets({ instance: textType, body }: OfficeRecord): (boolean | undefined)[] {
  const reader = new StyleReader(body);
  return Array.from({ length: reader.read(2) & 7 }, () => {
    if (textType >= FIRST_DERIVED_TEXT_TYPE) reader.read(2);
    const hasBullet = reader.hasBullet();
    reader.characters();
    return hasBullet;
  });
}

/** For each of a text's extensions, the number that its automatic numbering starts at, if it has any. */
export function readNumberings(styles: OfficeRecord | undefined): (number | undefined)[] {
  const reader = new StyleReader(styles?.body ?? Buffer.alloc(0));
  const starts: (number | undefined)[] = [];
  while (!reader.done) {
    const mask = reader.read(4);
    reader.skip(mask, [[EXTENSION.bulletPicture, 2]]);
    const isNumbered = mask & EXTENSION.isNumbered && reader.read(2);
    const start = mask & EXTENSION.scheme ? reader.read(4) >> 16 : 1;
    starts.push(isNumbered ? start : undefined);
    reader.skip(reader.read(4), [[EXTENSION.runId, 4]]);
    const spelling = reader.read(4);
    reader.skip(spelling, SPELLING);
    if (spelling & EXTENSION.smartTags) reader.skipBytes(4 * reader.read(4));
  }
  return starts;
}
