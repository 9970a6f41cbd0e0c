import { type PDFObject, PDFRawStream } from '@cantoo/pdf-lib';
import { decodeStream } from './decode-stream.ts';
import type { ObjectParser } from './object-parser.ts';
import type { PdfObjects } from './pdf-objects.ts';

/** Where an object is: at an offset in the file, inside an object stream, or (null) deleted. */
export type Location = { readonly offset: number } | { readonly container: number } | null;

type Entry = readonly [objectNumber: number, location: Location];

interface Section {
  readonly entries: readonly Entry[];
  readonly trailer: PDFObject;
}

export interface CrossReferences {
  readonly locations: ReadonlyMap<number, Location>;
  readonly trailer: PDFObject;
}

/** Reads the chain of cross-reference sections, newest first. It throws where the chain is damaged. */
export function readCrossReferences(file: Buffer, parser: ObjectParser, objects: PdfObjects): CrossReferences {
  const sectionAt = (offset: number): Section =>
    /^\s*xref/.test(file.toString('latin1', offset, offset + 16))
      ? tableAt(offset, file, parser)
      : streamSection(parser.objectAt(offset), objects);

  const start = file.lastIndexOf('startxref') + 'startxref'.length;
  const offsets = new Set([Number.parseInt(file.toString('latin1', start, start + 32), 10)]);
  const sections: Section[] = [];
  for (const offset of offsets) {
    const section = sectionAt(offset);
    // A hybrid file's table marks as deleted the objects that only its stream lists.
    const hidden = objects.number(section.trailer, 'XRefStm');
    sections.push(
      hidden
        ? { ...section, entries: [...sectionAt(hidden).entries.filter(([, at]) => at), ...section.entries] }
        : section,
    );
    const previous = objects.number(section.trailer, 'Prev');
    if (previous) offsets.add(previous);
  }

  const locations = new Map<number, Location>();
  for (const { entries } of sections) {
    for (const [number, location] of entries) if (!locations.has(number)) locations.set(number, location);
  }
  return { locations, trailer: (sections[0] as Section).trailer };
}

function tableAt(offset: number, file: Buffer, parser: ObjectParser): Section {
  const end = file.indexOf('trailer', offset);
  const entries: Entry[] = [];
  let number = 0;
  for (const [, first, kind] of file.toString('latin1', offset, end).matchAll(/(\d+)\s+\d+\s*([nf])?/g)) {
    if (kind) entries.push([number++, kind === 'n' && Number(first) > 0 ? { offset: Number(first) } : null]);
    else number = Number(first);
  }
  return { entries, trailer: parser.valueAt(end + 'trailer'.length) };
}

function streamSection(stream: PDFObject, objects: PdfObjects): Section {
  if (!(stream instanceof PDFRawStream)) throw new Error('The cross-reference stream is not where the file says.');
  const data = decodeStream(stream, objects);
  const [kindWidth = 0, placeWidth = 0, lastWidth = 0] = objects.numbers(stream, 'W');
  const ranges = objects.get(stream, 'Index')
    ? objects.numbers(stream, 'Index')
    : [0, ...objects.numbers(stream, 'Size')];
  const entries: Entry[] = [];
  let row = 0;
  for (let i = 0; i < ranges.length; i += 2) {
    const [first = 0, count = 0] = ranges.slice(i, i + 2);
    for (let number = first; number < first + count; number++, row += kindWidth + placeWidth + lastWidth) {
      const kind = kindWidth > 0 ? data.readUIntBE(row, kindWidth) : 1;
      const place = data.readUIntBE(row + kindWidth, placeWidth);
      entries.push([number, kind === 1 ? { offset: place } : kind === 2 ? { container: place } : null]);
    }
  }
  return { entries, trailer: stream };
}
