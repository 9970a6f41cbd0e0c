import { type PDFDict, type PDFName, type PDFObject, PDFRawStream } from '@cantoo/pdf-lib';
import { decodeStream } from './source/decode-stream.ts';
import type { PdfObjects } from './source/pdf-objects.ts';

const CATEGORIES = ['Font', 'XObject', 'ExtGState', 'ColorSpace', 'Pattern', 'Shading', 'Properties'];
/** These colour spaces apply without being named. */
const IMPLIED_NAMES = ['DefaultGray', 'DefaultRGB', 'DefaultCMYK'];
const NAME = /\/[^\0\t\n\f\r ()<>[\]{}/%]*/g;

type Entry = readonly [category: string, name: PDFName, resource: PDFObject];

const namesByStream = new WeakMap<PDFRawStream, readonly string[]>();
const entriesByResources = new WeakMap<PDFDict, ReadonlyMap<string, readonly Entry[]>>();

/**
 * The entries of a resource dictionary that a page, form, pattern or Type 3 font draws with. Many books share one
 * dictionary between all their pages, so a whole copy would put every picture into every chapter.
 */
export function usedResources(owner: PDFObject, resources: PDFDict, objects: PdfObjects): Entry[] {
  const entries = entriesOf(resources, objects);
  if (entries.size === 0) return [];
  const used = new Set(IMPLIED_NAMES.flatMap((name) => entries.get(name) ?? []));
  const painters = new Set([owner]);
  for (const painter of painters) {
    for (const name of contentsOf(painter, objects).flatMap(
      (stream) => namesIn(stream, objects) ?? [...entries.keys()],
    )) {
      for (const entry of entries.get(name) ?? []) {
        if (used.has(entry)) continue;
        used.add(entry);
        const borrower = borrowerIn(entry[2], objects);
        if (borrower) painters.add(borrower);
      }
    }
  }
  return [...used];
}

/** A form, soft mask or Type 3 font without resources of its own draws with those of whatever uses it. */
function borrowerIn(resource: PDFObject, objects: PdfObjects): PDFObject | undefined {
  const painter = objects.get(objects.get(resource, 'SMask'), 'G') ?? objects.resolve(resource);
  const subtype = objects.name(painter, 'Subtype');
  return (subtype === 'Form' || subtype === 'Type3') && !objects.get(painter, 'Resources') ? painter : undefined;
}

function contentsOf(painter: PDFObject, objects: PdfObjects): PDFRawStream[] {
  if (painter instanceof PDFRawStream) return [painter];
  const glyphs = objects.dict(objects.get(painter, 'CharProcs'))?.values();
  return (glyphs ?? objects.list(painter, 'Contents'))
    .map(objects.resolve)
    .filter((part) => part instanceof PDFRawStream);
}

/** Null where the stream is damaged: a reader may still show its start, so nothing can be ruled out. */
function namesIn(stream: PDFRawStream, objects: PdfObjects): readonly string[] | null {
  let names = namesByStream.get(stream);
  if (names) return names;
  try {
    names = Array.from(new Set(decodeStream(stream, objects).toString('latin1').match(NAME)), plainName);
  } catch {
    return null;
  }
  namesByStream.set(stream, names);
  return names;
}

const plainName = (token: string): string =>
  token.slice(1).replace(/#([0-9a-f]{2})/gi, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)));

function entriesOf(resources: PDFDict, objects: PdfObjects): ReadonlyMap<string, readonly Entry[]> {
  const known = entriesByResources.get(resources);
  if (known) return known;
  const entries = new Map<string, Entry[]>();
  for (const category of CATEGORIES) {
    for (const [name, resource] of objects.dict(objects.get(resources, category))?.entries() ?? []) {
      const plain = plainName(name.asString());
      entries.set(plain, [...(entries.get(plain) ?? []), [category, name, resource]]);
    }
  }
  entriesByResources.set(resources, entries);
  return entries;
}
