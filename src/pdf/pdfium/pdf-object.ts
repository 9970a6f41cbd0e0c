import { ENTRY, OBJECT, OBJECT_METHODS, STRING } from './internals.ts';
import type { Pdfium } from './pdfium.ts';

const LAST_CODE_POINT = 0x10ffff;
const TYPES = [null, 'boolean', 'number', 'string', 'name', 'array', 'dictionary', 'stream'] as const;

/** The ByteString that an address holds. */
export function byteStringAt(pdfium: Pdfium, address: number): string {
  const data = pdfium.word(address);
  if (!data) return '';
  const { bytes } = pdfium;
  const end = data + STRING.characters + pdfium.word(data + STRING.length);
  let text = '';
  for (let at = data + STRING.characters; at < end; at++) text += String.fromCharCode(bytes[at] as number);
  return text;
}

/** The text of a WideString that a call has returned, which is then let go. */
export function takeWideString(pdfium: Pdfium, data: number): string {
  if (!data) return '';
  let text = '';
  for (let index = 0; index < pdfium.word(data + STRING.length); index++) {
    const point = pdfium.word(data + STRING.characters + 4 * index);
    text += String.fromCodePoint(point > LAST_CODE_POINT ? 0 : point);
  }
  if (--(pdfium.words[(data + STRING.references) >>> 2] as number) === 0) pdfium.api.free(data);
  return text;
}

/** An object of the file as PDFium has parsed it, with references followed. One that is absent has no type. */
export class PdfObject {
  readonly address: number;
  readonly type: (typeof TYPES)[number];
  readonly #pdfium: Pdfium;

  constructor(pdfium: Pdfium, address: number) {
    this.#pdfium = pdfium;
    this.address = address && pdfium.method(address, OBJECT_METHODS.getDirect)(address);
    this.type = TYPES[this.address && pdfium.method(this.address, OBJECT_METHODS.getType)(this.address)] ?? null;
  }

  /** 0 for one that stands inside another. */
  get objectNumber(): number {
    return this.type ? this.#pdfium.word(this.address + OBJECT.number) : 0;
  }

  get name(): string | null {
    return this.type === 'name' ? byteStringAt(this.#pdfium, this.address + OBJECT.name) : null;
  }

  /** Of a string or a stream. */
  get text(): string {
    if (this.type !== 'string' && this.type !== 'stream') return '';
    return takeWideString(this.#pdfium, this.#pdfium.method(this.address, OBJECT_METHODS.getUnicodeText)(this.address));
  }

  get number(): number {
    return this.type === 'number' ? this.#pdfium.method(this.address, OBJECT_METHODS.getNumber)(this.address) : 0;
  }

  get isTrue(): boolean {
    return this.type === 'boolean' && this.#pdfium.method(this.address, OBJECT_METHODS.getInteger)(this.address) !== 0;
  }

  /** An array's items. Any other object stands for a list of itself. */
  get items(): PdfObject[] {
    if (this.type !== 'array') return this.type ? [this] : [];
    const pdfium = this.#pdfium;
    const [begin, end] = [pdfium.word(this.address + OBJECT.items), pdfium.word(this.address + OBJECT.items + 4)];
    return Array.from({ length: (end - begin) / 4 }, (_, i) => new PdfObject(pdfium, pdfium.word(begin + 4 * i)));
  }

  /** An entry of a dictionary or a stream. */
  get(key: string): PdfObject {
    const pdfium = this.#pdfium;
    const dictionary = this.type === 'stream' ? pdfium.word(this.address + OBJECT.dictionaryOfStream) : this.address;
    let entry = this.type === 'stream' || this.type === 'dictionary' ? pdfium.word(dictionary + OBJECT.rootEntry) : 0;
    while (entry) {
      const own = byteStringAt(pdfium, entry + ENTRY.key);
      if (own === key) break;
      entry = pdfium.word(entry + (key < own ? ENTRY.left : ENTRY.right));
    }
    return new PdfObject(pdfium, entry && pdfium.word(entry + ENTRY.value));
  }
}
