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
/** Offsets in the records of [MS-PPT]: CurrentUserAtom with its header, UserEditAtom and SlidePersistAtom. */
const USER = { token: 12, lastEdit: 16 };
const EDIT = { previous: 8, directory: 12, document: 16 };
const SLIDE = { reference: 0, id: 12 };
const LISTS = { slides: 0, masters: 1, notes: 2 };

export const isLocked = (file: CompoundFile): boolean =>
  file.stream('Current User')?.readUInt32LE(USER.token) === LOCKED;

/**
 * Where each object stands in the stream, by its id. Each save appends what changed, so the stream also holds old and
 * deleted slides. The chain of edits, from the last one back, tells which count.
 */
function readDirectory(stream: Buffer, lastEdit: number): Map<number, number> {
  const offsets = new Map<number, number>();
  const edits = new Set([lastEdit]);
  for (const offset of edits) {
    const edit = recordAt(stream, offset).body;
    const directory = recordAt(stream, edit.readUInt32LE(EDIT.directory)).body;
    for (let at = 0; at < directory.length; at += 4) {
      const entry = directory.readUInt32LE(at);
      const [firstId, count] = [entry & 0xfffff, entry >>> 20];
      for (let id = firstId; id < firstId + count; id++) {
        at += 4;
        if (!offsets.has(id)) offsets.set(id, directory.readUInt32LE(at));
      }
    }
    const previous = edit.readUInt32LE(EDIT.previous);
    if (previous !== 0) edits.add(previous);
  }
  return offsets;
}

export function readPresentation(file: CompoundFile): Presentation {
  const [stream, user] = [file.stream('PowerPoint Document'), file.stream('Current User')];
  if (!stream || !user) throw new Error('A stream is missing');
  const lastEdit = user.readUInt32LE(USER.lastEdit);
  const offsets = readDirectory(stream, lastEdit);
  const persisted = (id: number): OfficeRecord => recordAt(stream, offsets.get(id) ?? stream.length);
  const document = persisted(recordAt(stream, lastEdit).body.readUInt32LE(EDIT.document));

  const list = (kind: number): Map<number, SlideRecords> => {
    const slides = new Map<number, SlideRecords>();
    let outline: OfficeRecord[][] = [];
    for (const record of recordsIn(recordsIn(document, PPT.slideList).find(({ instance }) => instance === kind))) {
      if (record.type === PPT.slidePersist) {
        outline = [];
        const container = persisted(record.body.readUInt32LE(SLIDE.reference));
        slides.set(record.body.readUInt32LE(SLIDE.id), { container, outline });
      } else if (record.type === PPT.textHeader) outline.push([record]);
      else outline.at(-1)?.push(record);
    }
    return slides;
  };
  return {
    slides: list(LISTS.slides),
    masters: list(LISTS.masters),
    notes: list(LISTS.notes),
    links: readLinks(document),
  };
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
