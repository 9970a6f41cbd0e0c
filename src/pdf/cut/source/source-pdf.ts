import { PDFContext, type PDFDict, PDFNull, type PDFObject, PDFRawStream, PDFRef } from '@cantoo/pdf-lib';
import { type Location, readCrossReferences } from './cross-references.ts';
import { decodeStream } from './decode-stream.ts';
import { decryptionOf } from './decryption.ts';
import { ObjectParser } from './object-parser.ts';
import { PdfObjects } from './pdf-objects.ts';

/**
 * A file to cut from. Each object is parsed when a cut first reaches it, since parsing a whole book,
 * as `PDFDocument.load` does, costs several times as much as cutting it.
 */
export class SourcePdf {
  readonly objects = new PdfObjects((object) => this.#resolve(object));
  readonly catalog: PDFObject | undefined;
  readonly pages: readonly (PDFDict | undefined)[];

  readonly #context = PDFContext.create();
  readonly #parser: ObjectParser;
  readonly #locations: ReadonlyMap<number, Location> = new Map();
  readonly #parsed = new Map<number, PDFObject | undefined>();
  readonly #containers = new Map<number, (objectNumber: number) => PDFObject | undefined>();

  constructor(bytes: Uint8Array) {
    const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
    this.#parser = new ObjectParser(file, this.#context, this.objects.resolve);
    const { locations, trailer } = readCrossReferences(file, this.#parser, this.objects);
    this.#locations = locations;
    const encrypt = this.objects.get(trailer, 'Encrypt');
    if (encrypt) {
      const decrypt = decryptionOf(encrypt, this.objects);
      this.#parser = new ObjectParser(file, this.#context, this.objects.resolve, decrypt);
    }
    this.catalog = this.objects.get(trailer, 'Root');
    this.pages = this.objects.leaves(this.objects.get(this.catalog, 'Pages'));
  }

  #resolve(object: PDFObject | undefined): PDFObject | undefined {
    if (!(object instanceof PDFRef)) return object === PDFNull ? undefined : object;
    const number = object.objectNumber;
    if (!this.#parsed.has(number)) this.#parsed.set(number, this.#resolve(this.#parse(number)));
    return this.#parsed.get(number);
  }

  #parse(number: number): PDFObject | undefined {
    const location = this.#locations.get(number);
    if (!location) return undefined;
    if ('offset' in location) return this.#parser.objectAt(location.offset, number);
    const read = this.#containers.get(location.container) ?? this.#openContainer(location.container);
    this.#containers.set(location.container, read);
    return read(number);
  }

  #openContainer(container: number): (objectNumber: number) => PDFObject | undefined {
    const stream = this.#resolve(PDFRef.of(container));
    if (!(stream instanceof PDFRawStream)) throw new Error(`Object ${container} is not an object stream.`);
    const data = decodeStream(stream, this.objects);
    const first = this.objects.number(stream, 'First') ?? 0;
    const index = data.toString('latin1', 0, first).matchAll(/(\d+)\s+(\d+)/g);
    const offsets = new Map(Array.from(index, ([, number, offset]) => [Number(number), first + Number(offset)]));
    const parser = new ObjectParser(data, this.#context, this.objects.resolve);
    return (number) => {
      const offset = offsets.get(number);
      return offset === undefined ? undefined : parser.valueAt(offset);
    };
  }
}
