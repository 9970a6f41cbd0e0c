import { PDFArray, PDFDict, PDFName, PDFNumber, type PDFObject, PDFRawStream } from '@cantoo/pdf-lib';
import type { Resolve } from './object-parser.ts';

/** Looks into a file's objects, following references. Whatever is absent or of another type is undefined or empty. */
export class PdfObjects {
  readonly resolve: Resolve;

  constructor(resolve: Resolve) {
    this.resolve = resolve;
  }

  /** The dictionary that an object is, or that a stream has. */
  dict(object: PDFObject | undefined): PDFDict | undefined {
    const value = this.resolve(object);
    if (value instanceof PDFRawStream) return value.dict;
    return value instanceof PDFDict ? value : undefined;
  }

  /** The entry as it is written, which may be a reference. */
  entry(owner: PDFObject | undefined, key: string): PDFObject | undefined {
    return this.dict(owner)?.get(PDFName.of(key));
  }

  get(owner: PDFObject | undefined, key: string): PDFObject | undefined {
    return this.resolve(this.entry(owner, key));
  }

  /** A lone value counts as a list of one, as it does for contents and filters. */
  list(owner: PDFObject | undefined, key: string): PDFObject[] {
    const value = this.get(owner, key);
    if (value instanceof PDFArray) return value.asArray();
    return value ? [value] : [];
  }

  name(owner: PDFObject | undefined, key: string): string | undefined {
    const value = this.get(owner, key);
    return value instanceof PDFName ? value.asString().slice(1) : undefined;
  }

  number(owner: PDFObject | undefined, key: string): number | undefined {
    return this.numbers(owner, key)[0];
  }

  numbers(owner: PDFObject | undefined, key: string): number[] {
    return this.list(owner, key)
      .map(this.resolve)
      .flatMap((value) => (value instanceof PDFNumber ? [value.asNumber()] : []));
  }

  /** The object and those above it by `Parent`, nearest first: pages and form fields inherit from them. */
  lineage(object: PDFObject): PDFDict[] {
    const line = new Set<PDFDict>();
    for (let dict = this.dict(object); dict && !line.has(dict); dict = this.dict(this.entry(dict, 'Parent'))) {
      line.add(dict);
    }
    return [...line];
  }

  inherited(object: PDFObject, key: string): PDFObject | undefined {
    const owner = this.lineage(object).find((dict) => this.get(dict, key));
    return this.entry(owner, key);
  }

  /** The nodes of a tree of `Kids` that have none, in order. A missing one keeps its place, as a lost page does. */
  leaves(root: PDFObject | undefined): (PDFDict | undefined)[] {
    const leaves: (PDFDict | undefined)[] = [];
    const branches = new Set<PDFDict>();
    for (const pending = [root]; pending.length > 0; ) {
      const node = this.dict(pending.pop());
      if (node && branches.has(node)) continue;
      if (node && this.get(node, 'Kids')) {
        branches.add(node);
        for (const kid of this.list(node, 'Kids').reverse()) pending.push(kid);
      } else leaves.push(node);
    }
    return leaves;
  }
}
