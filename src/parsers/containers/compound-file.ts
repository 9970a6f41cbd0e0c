import { checkLimit } from '../limits.ts';

// [MS-CFB]. The `cfb` package follows a damaged directory in circles, and copies a chain once for each of its sectors.

export interface CompoundFile {
  /** A stream at the root, by its name in any case. */
  stream(name: string): Buffer | undefined;
  readonly entries: readonly CompoundEntry[];
}

export interface CompoundEntry {
  /** From the root. That of a storage, which is a folder, ends in a slash. */
  readonly path: string;
  /** In hexadecimal: the program that a storage belongs to. */
  readonly classId: string;
  read(): Buffer;
}

/** Equal sectors, and the table that gives the next of each. */
interface Sectors {
  readonly data: Buffer;
  readonly size: number;
  readonly table: Buffer;
}

const HEADER = { sectorShift: 30, directory: 48, miniTable: 60, moreTableSectors: 68, tableSectors: 76, end: 512 };
const ENTRY = { nameSize: 64, type: 66, left: 68, right: 72, child: 76, classId: 80, start: 116, size: 120, end: 128 };
const STORAGE = 1;
const STREAM = 2;
const MINI_SECTOR_BYTES = 64;
/** A stream shorter than this lies in mini sectors, inside the root's own stream. */
const MINI_STREAM_CUTOFF = 4096;

export function openCompoundFile(bytes: Uint8Array): CompoundFile {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const sectors = sectorsOf(file);
  const directory = readChain(sectors, file.readInt32LE(HEADER.directory));
  const miniSectors = {
    data: readChain(sectors, directory.readInt32LE(ENTRY.start)),
    size: MINI_SECTOR_BYTES,
    table: readChain(sectors, file.readInt32LE(HEADER.miniTable)),
  };
  let unpacked = 0;
  const entries = Array.from(walk(directory), ([path, entry]) => ({
    path,
    classId: entry.toString('hex', ENTRY.classId, ENTRY.classId + 16),
    read(): Buffer {
      const size = entry[ENTRY.type] === STREAM ? entry.readUInt32LE(ENTRY.size) : 0;
      const content = readChain(
        size < MINI_STREAM_CUTOFF ? miniSectors : sectors,
        entry.readInt32LE(ENTRY.start),
        size,
      );
      if (content.length < size) throw new Error(`The stream ${path} is cut short`);
      // Many streams can name the same sectors.
      unpacked += size;
      checkLimit('unpackedBytes', unpacked);
      return content.subarray(0, size);
    },
  }));
  return { entries, stream: (name) => entries.find(({ path }) => path.toLowerCase() === name.toLowerCase())?.read() };
}

/** The header lists the table's first sectors, and a chain of lists has the rest. */
function sectorsOf(file: Buffer): Sectors {
  const shift = file.readUInt16LE(HEADER.sectorShift);
  if (shift !== 9 && shift !== 12) throw new Error('The sectors have no valid size');
  const size = 2 ** shift;
  const data = file.subarray(size);
  const sector = (id: number): Buffer => data.subarray(id * size, (id + 1) * size);
  const needed = Math.ceil(data.length / size / (size / 4));
  const parts: Buffer[] = [];
  let list = file.subarray(HEADER.tableSectors, HEADER.end);
  for (let next = file.readInt32LE(HEADER.moreTableSectors); parts.length < needed; ) {
    if (list.length === 0) {
      if (next < 0) break;
      [list, next] = [sector(next).subarray(0, size - 4), sector(next).readInt32LE(size - 4)];
    }
    const id = list.readInt32LE();
    if (id < 0) break;
    parts.push(sector(id));
    list = list.subarray(4);
  }
  return { data, size, table: Buffer.concat(parts) };
}

/** A chain's bytes, until it ends, loops or has given `wanted`. */
function readChain({ data, size, table }: Sectors, start: number, wanted = Number.POSITIVE_INFINITY): Buffer {
  const ids = new Set<number>();
  for (let id = start; id >= 0 && id * size < data.length && !ids.has(id) && ids.size * size < wanted; ) {
    ids.add(id);
    id = 4 * id + 4 <= table.length ? table.readInt32LE(4 * id) : -1;
  }
  return Buffer.concat(Array.from(ids, (id) => data.subarray(id * size, (id + 1) * size)));
}

/** Each storage and stream that the root leads to, once. */
function* walk(directory: Buffer): Generator<[path: string, entry: Buffer]> {
  const folders = new Map([[directory.readInt32LE(ENTRY.child), '']]);
  for (const [id, folder] of folders) {
    if (id <= 0 || (id + 1) * ENTRY.end > directory.length) continue;
    checkLimit('entries', folders.size);
    const entry = directory.subarray(id * ENTRY.end, (id + 1) * ENTRY.end);
    const name = entry.toString('utf16le', 0, Math.min(entry.readUInt16LE(ENTRY.nameSize), ENTRY.nameSize) - 2);
    const follow = (link: number, path: string): void => {
      if (!folders.has(entry.readInt32LE(link))) folders.set(entry.readInt32LE(link), path);
    };
    follow(ENTRY.left, folder);
    follow(ENTRY.right, folder);
    if (entry[ENTRY.type] === STREAM) yield [folder + name, entry];
    if (entry[ENTRY.type] !== STORAGE) continue;
    checkLimit('nesting', folder.split('/').length);
    follow(ENTRY.child, `${folder}${name}/`);
    yield [`${folder}${name}/`, entry];
  }
}
