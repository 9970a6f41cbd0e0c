import { PDFArray, type PDFDict, PDFHexString, PDFName, PDFNumber, type PDFObject, PDFString } from '@cantoo/pdf-lib';
import type { SourcePdf } from './source/source-pdf.ts';

export interface Target {
  readonly page: PDFDict;
  /** How the page is to be shown, such as `/XYZ left top zoom`. */
  readonly view: readonly PDFObject[];
}

const namedBySource = new WeakMap<SourcePdf, ReadonlyMap<string, PDFObject>>();

/** Where a destination leads, whether it is spelt out or named. */
export function targetOf(destination: PDFObject | undefined, source: SourcePdf): Target | null {
  const { objects } = source;
  const name = keyOf(objects.resolve(destination));
  const value = objects.resolve(name === null ? destination : namedDestinations(source).get(name));
  const explicit = value instanceof PDFArray ? value : objects.get(value, 'D');
  if (!(explicit instanceof PDFArray)) return null;
  const [place, ...view] = explicit.asArray();
  const page = place instanceof PDFNumber ? source.pages[place.asNumber()] : objects.dict(place);
  return page ? { page, view } : null;
}

function keyOf(name: PDFObject | undefined): string | null {
  const isName = name instanceof PDFName || name instanceof PDFString || name instanceof PDFHexString;
  return isName ? Buffer.from(name.asBytes()).toString('latin1') : null;
}

/** Files keep them in a dictionary (PDF 1.1) or in a name tree. */
function namedDestinations(source: SourcePdf): ReadonlyMap<string, PDFObject> {
  const known = namedBySource.get(source);
  if (known) return known;
  const { objects, catalog } = source;
  const keysAndValues = [
    ...(objects.dict(objects.get(catalog, 'Dests'))?.entries().flat() ?? []),
    ...objects
      .leaves(objects.get(objects.get(catalog, 'Names'), 'Dests'))
      .flatMap((leaf) => objects.list(leaf, 'Names')),
  ];
  const named = new Map<string, PDFObject>();
  for (let i = 0; i < keysAndValues.length; i += 2) {
    const key = keyOf(objects.resolve(keysAndValues[i]));
    const value = keysAndValues[i + 1];
    if (key !== null && value) named.set(key, value);
  }
  namedBySource.set(source, named);
  return named;
}
