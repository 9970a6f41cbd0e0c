import { decodeCodePage } from '../containers/code-page.ts';

const TYPES = {
  begin: 0x0809,
  end: 0x000a,
  codePage: 0x0042,
  dateSystem: 0x0022,
  format: 0x041e,
  style: 0x00e0,
  sheetName: 0x0085,
  strings: 0x00fc,
  sharedString: 0x00fd,
  string: 0x0204,
  richString: 0x00d6,
  double: 0x0203,
  packed: 0x027e,
  packedRun: 0x00bd,
  booleanOrError: 0x0205,
  formula: 0x0006,
  formulaString: 0x0207,
  link: 0x01b8,
  object: 0x005d,
  objectText: 0x01b6,
};
type Kind = keyof typeof TYPES;
const KINDS = new Map(Object.entries(TYPES).map(([kind, type]) => [type, kind as Kind]));

/** A record of [MS-XLS], with those that continue it where it outgrows 8 KB. */
export interface BiffRecord {
  /** Undefined for the many that say nothing of the content. */
  readonly kind: Kind | undefined;
  readonly offset: number;
  readonly body: Buffer;
  readonly sequels: readonly Buffer[];
}

const CONTINUE = 0x3c;
const HEADER_SIZE = 4;

export function* biffRecords(stream: Buffer): Generator<BiffRecord> {
  let at = 0;
  const readBody = (): Buffer => {
    const start = at + HEADER_SIZE;
    at = start + stream.readUInt16LE(at + 2);
    return stream.subarray(start, at);
  };
  while (at + HEADER_SIZE <= stream.length) {
    const record = { kind: KINDS.get(stream.readUInt16LE(at)), offset: at, body: readBody(), sequels: [] as Buffer[] };
    while (at + HEADER_SIZE <= stream.length && stream.readUInt16LE(at) === CONTINUE) record.sequels.push(readBody());
    yield record;
  }
}

const FLAGS = { wide: 1, phonetic: 4, rich: 8 };

/** Reads strings across a record and its sequels. Each sequel says again whether its characters are wide. */
export class StringReader {
  readonly #sequels: Iterator<Buffer, undefined>;
  #part: Buffer;
  #at: number;

  constructor({ body, sequels }: BiffRecord, at: number) {
    [this.#part, this.#at, this.#sequels] = [body, at, sequels.values()];
  }

  /** Moves on to the next part where this one is used up. */
  hasMore(): boolean {
    while (this.#at >= this.#part.length) {
      const { value: next } = this.#sequels.next();
      if (!next) return false;
      this.#at -= this.#part.length;
      this.#part = next;
    }
    return true;
  }

  number(size: number): number {
    this.hasMore();
    this.#at += size;
    return this.#part.readUIntLE(this.#at - size, size);
  }

  /** A string of Excel 97 and later, from its flags on. */
  unicode(length: number): string {
    if (!this.hasMore()) return '';
    let flags = this.number(1);
    const extras = (flags & FLAGS.rich ? 4 * this.number(2) : 0) + (flags & FLAGS.phonetic ? this.number(4) : 0);
    let text = '';
    for (;;) {
      const width = flags & FLAGS.wide ? 2 : 1;
      const end = Math.min(this.#at + width * (length - text.length), this.#part.length);
      text += this.#part.toString(width === 2 ? 'utf16le' : 'latin1', this.#at, end);
      this.#at = end;
      if (text.length >= length || !this.hasMore()) break;
      flags = this.number(1);
    }
    this.#at += extras;
    return text;
  }

  /** A string of an earlier Excel. */
  bytes(length: number, codePage: number): string {
    return decodeCodePage(this.#part.subarray(this.#at, this.#at + length), codePage);
  }
}
