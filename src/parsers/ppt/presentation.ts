import type { CompoundFile } from '../containers/compound-file.ts';
import { type OfficeRecord, recordAt, recordIn, recordsIn } from '../containers/records.ts';
import { PPT } from './record-types.ts';

/** A slide, a master or a page of notes. */
export interface SlideRecords {
  readonly container: OfficeRecord;
  /** The records of each placeholder's text, which the file keeps apart from the slide, for the outline view. */
  readonly outline: OfficeRecord[][];
}

export interface Presentation {
  /** Each by its id, in order. */
  readonly slides: ReadonlyMap<number, SlideRecords>;
  readonly masters: ReadonlyMap<number, SlideRecords>;
  readonly notes: ReadonlyMap<number, SlideRecords>;
  readonly links: ReadonlyMap<number, string>;
}

const LOCKED = 0xf3d1c4df;
const LINK_TARGET = 1;

export const isLocked = (file: CompoundFile): boolean => file.stream('Current User')?.readUInt32LE(12) === LOCKED;

/** Each save appends what changed, so the stream also holds old and deleted slides. The chain of edits tells which count. */
export function readPresentation(file: CompoundFile): Presentation {
  const [stream, user] = [file.stream('PowerPoint Document'), file.stream('Current User')];
  if (!stream || !user) throw new Error('A stream is missing');
  const offsets = new Map<number, number>();
  const edits = new Set([user.readUInt32LE(16)]);
  for (const offset of edits) {
    const edit = recordAt(stream, offset).body;
    const directory = recordAt(stream, edit.readUInt32LE(12)).body;
    for (let at = 0; at < directory.length; at += 4) {
      const entry = directory.readUInt32LE(at);
      for (let i = 0, first = entry & 0xfffff; i < entry >>> 20; i++) {
        at += 4;
        if (!offsets.has(first + i)) offsets.set(first + i, directory.readUInt32LE(at));
      }
    }
    if (edit.readUInt32LE(8) !== 0) edits.add(edit.readUInt32LE(8));
  }
  const persisted = (id: number): OfficeRecord => recordAt(stream, offsets.get(id) ?? stream.length);
  const document = persisted(recordAt(stream, user.readUInt32LE(16)).body.readUInt32LE(16));

  const list = (kind: number): Map<number, SlideRecords> => {
    const slides = new Map<number, SlideRecords>();
    let outline: OfficeRecord[][] = [];
    for (const record of recordsIn(recordsIn(document, PPT.slideList).find(({ instance }) => instance === kind))) {
      if (record.type === PPT.slidePersist) {
        outline = [];
        slides.set(record.body.readUInt32LE(12), { container: persisted(record.body.readUInt32LE(0)), outline });
      } else if (record.type === PPT.textHeader) outline.push([record]);
      else outline.at(-1)?.push(record);
    }
    return slides;
  };
  return { slides: list(0), masters: list(1), notes: list(2), links: readLinks(document) };
}

function readLinks(document: OfficeRecord): Map<number, string> {
  const links = new Map<number, string>();
  for (const link of recordsIn(recordIn(document, PPT.externalObjects), PPT.hyperlink)) {
    const id = recordIn(link, PPT.hyperlinkAtom)?.body.readUInt32LE(0);
    const target = recordsIn(link, PPT.string).find(({ instance }) => instance === LINK_TARGET);
    if (id !== undefined && target) links.set(id, target.body.toString('utf16le'));
  }
  return links;
}
