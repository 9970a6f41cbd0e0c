import {
  PDFArray,
  type PDFContext,
  PDFDict,
  PDFName,
  PDFNull,
  type PDFObject,
  PDFRawStream,
  PDFRef,
  PDFStream,
} from '@cantoo/pdf-lib';
import type { PdfObjects } from './source/pdf-objects.ts';
import { usedResources } from './used-resources.ts';

/** Objects of these types lead to the rest of the book, so a reference to one is cut. */
const BOOK_WIDE_TYPES = new Set(['Catalog', 'Pages', 'Page', 'Annot', 'StructTreeRoot', 'StructElem', 'Outlines']);
/** What editors leave on pictures and forms: it is never shown, and can hold the whole original artwork. */
const UNSHOWN_KEYS = new Set(
  ['Metadata', 'PieceInfo', 'Alternates', 'StructParent', 'StructParents', 'PTEX.InfoDict'].map(PDFName.of),
);

/** Copies what some pages need out of a book, and no more. Each shared object is copied once. */
export class ObjectCopier {
  readonly objects: PdfObjects;
  readonly target: PDFContext;
  readonly #copies = new Map<PDFObject, PDFRef>();

  constructor(objects: PdfObjects, target: PDFContext) {
    this.objects = objects;
    this.target = target;
  }

  copy(object: PDFObject): PDFObject {
    if (object instanceof PDFRef || object instanceof PDFRawStream) return this.#copyIndirect(object);
    if (object instanceof PDFDict) return this.#copyDict(object, object);
    if (object instanceof PDFArray) return this.target.obj(object.asArray().map((item) => this.copy(item)));
    return object;
  }

  /** Copies those of the keys that `lookUp` finds. */
  copyEntries(keys: readonly string[], lookUp: (key: string) => PDFObject | undefined): Record<string, PDFObject> {
    return Object.fromEntries(
      keys.flatMap((key) => {
        const value = lookUp(key);
        return value ? [[key, this.copy(value)]] : [];
      }),
    );
  }

  /** The part of `resources` that `owner` draws with. */
  copyResources(owner: PDFObject, resources: PDFObject | undefined): PDFDict {
    const all = this.objects.dict(resources);
    const categories: Record<string, PDFDict> = {};
    for (const [category, name, resource] of all ? usedResources(owner, all, this.objects) : []) {
      categories[category] ??= this.target.obj({});
      categories[category].set(name, this.copy(resource));
    }
    return this.target.obj(categories);
  }

  #copyIndirect(object: PDFObject): PDFObject {
    const original = this.objects.resolve(object);
    if (!original) return PDFNull;
    const known = this.#copies.get(original);
    if (known) return known;
    if (BOOK_WIDE_TYPES.has(this.objects.name(original, 'Type') ?? '')) return PDFNull;
    const ref = this.target.nextRef();
    this.#copies.set(original, ref);
    this.target.assign(
      ref,
      original instanceof PDFRawStream
        ? new CopiedStream(this.#copyDict(original.dict, original), original.contents)
        : this.copy(original),
    );
    return ref;
  }

  #copyDict(dict: PDFDict, owner: PDFObject): PDFDict {
    const copy = this.target.obj({});
    const isStream = owner instanceof PDFRawStream;
    for (const [key, value] of dict.entries()) {
      if (isStream && (key === PDFName.Length || UNSHOWN_KEYS.has(key))) continue;
      copy.set(key, key === PDFName.Resources ? this.copyResources(owner, value) : this.copy(value));
    }
    return copy;
  }
}

const STREAM_START = Buffer.from('\nstream\n');
const STREAM_END = Buffer.from('\nendstream');

/** pdf-lib writes its own streams a byte at a time, which is most of the cost of saving fonts and pictures. */
class CopiedStream extends PDFStream {
  readonly #contents: Uint8Array;

  constructor(dict: PDFDict, contents: Uint8Array) {
    super(dict);
    this.#contents = contents;
  }

  override getContentsSize(): number {
    return this.#contents.length;
  }

  override copyBytesInto(buffer: Uint8Array, offset: number): number {
    let end = offset + this.dict.copyBytesInto(buffer, offset);
    for (const part of [STREAM_START, this.#contents, STREAM_END]) {
      buffer.set(part, end);
      end += part.length;
    }
    return end - offset;
  }
}
