/** The streams at the root of a compound file, by name in any case. */
export interface CompoundFile {
  stream(name: string): Buffer | undefined;
}

const LAST_SECTOR = 0xfffffffa;
const MINI_SECTOR_SIZE = 64;
const MINI_STREAM_CUTOFF = 4096;
const ENTRY_SIZE = 128;

/** Reads [MS-CFB]. The `cfb` package never returns from a file whose sectors or entries form a loop. */
export function openCompoundFile(bytes: Uint8Array): CompoundFile {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const sectorSize = file.readUInt16LE(30) === 12 ? 4096 : 512;
  const sectors = file.subarray(sectorSize);
  const fat = readFat(file, sectorSize);
  const chain = (first: number): Buffer => readChain(sectors, sectorSize, fat, first);

  const directory = chain(file.readUInt32LE(48));
  const entryAt = (id: number): Buffer => directory.subarray(id * ENTRY_SIZE, (id + 1) * ENTRY_SIZE);
  const entries = new Map<string, Buffer>();
  const siblings = new Set([entryAt(0).readUInt32LE(76)]);
  for (const id of siblings) {
    if (id > LAST_SECTOR) continue;
    const entry = entryAt(id);
    entries.set(entry.toString('utf16le', 0, entry.readUInt16LE(64) - 2).toLowerCase(), entry);
    siblings.add(entry.readUInt32LE(68)).add(entry.readUInt32LE(72));
  }

  return {
    stream(name) {
      const entry = entries.get(name.toLowerCase());
      if (!entry) return undefined;
      const [first, size] = [entry.readUInt32LE(116), entry.readUInt32LE(120)];
      if (size === 0) return Buffer.alloc(0);
      const content =
        size >= MINI_STREAM_CUTOFF
          ? chain(first)
          : readChain(chain(entryAt(0).readUInt32LE(116)), MINI_SECTOR_SIZE, chain(file.readUInt32LE(60)), first);
      if (content.length < size) throw new Error(`The stream ${name} is cut short`);
      return content.subarray(0, size);
    },
  };
}

/** The header lists the table's first 109 sectors; a chain of further sectors lists the rest. */
function readFat(file: Buffer, sectorSize: number): Buffer {
  const sectorAt = (id: number): Buffer => file.subarray((id + 1) * sectorSize, (id + 2) * sectorSize);
  const count = Math.min(file.readUInt32LE(44), file.length / sectorSize);
  const sectors: Buffer[] = [];
  let ids = file.subarray(76, 512);
  let next = file.readUInt32LE(68);
  for (let at = 0; sectors.length < count; at += 4) {
    if (at === ids.length) {
      const sector = sectorAt(next);
      [ids, next, at] = [sector.subarray(0, -4), sector.readUInt32LE(sectorSize - 4), 0];
    }
    sectors.push(sectorAt(ids.readUInt32LE(at)));
  }
  return Buffer.concat(sectors);
}

function readChain(sectors: Buffer, size: number, table: Buffer, first: number): Buffer {
  const parts: Buffer[] = [];
  for (let id = first; id <= LAST_SECTOR; id = table.readUInt32LE(id * 4)) {
    if (parts.length * size > sectors.length) throw new Error('A chain of sectors loops');
    parts.push(sectors.subarray(id * size, (id + 1) * size));
  }
  return Buffer.concat(parts);
}
