import { posix } from 'node:path';
import { unescape as percentDecode } from 'node:querystring';
import { crc32, inflateRawSync } from 'node:zlib';
import yauzl from 'yauzl';
import { FascicleError } from '../../document/fascicle-error.ts';
import { checkLimit } from '../limits.ts';
import { parseXml, type TakeElement, type XmlElement } from './xml.ts';

/** A ZIP archive in memory. A name is only ever a key in it, whatever its case. */
export interface Zip {
  readonly names: readonly string[];
  read(name: string): Buffer | undefined;
  xml(name: string | undefined, take?: TakeElement): XmlElement | undefined;
}

const STORED = 0;
const END_RECORD_SIZE = 22;

export async function openZip(bytes: Uint8Array): Promise<Zip> {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const archive = await yauzl.fromBufferPromise(withoutTrailer(buffer), {
    decodeStrings: false,
    validateEntrySizes: false,
  });
  checkLimit('entries', archive.entryCount);
  const entries = new Map<string, { entry: yauzl.Entry; start: number }>();
  for await (const entry of archive.eachEntry()) {
    if (entry.isEncrypted())
      throw new FascicleError('UNREADABLE_FILE', 'The file is a locked ZIP archive. Unlock it first.');
    const { fileDataStart } = await archive.readLocalFileHeaderPromise(entry, { minimal: true });
    entries.set(entry.fileNameRaw.toString().replaceAll('\\', '/').toLowerCase(), { entry, start: fileDataStart });
  }

  let unpacked = 0;
  function read(name: string): Buffer | undefined {
    const found = entries.get(name.toLowerCase());
    if (!found) return undefined;
    const { compressedSize, uncompressedSize, compressionMethod, crc32: checksum } = found.entry;
    // Every read counts, and none may outgrow the size that it declares.
    unpacked += uncompressedSize;
    checkLimit('unpackedBytes', unpacked);
    const packed = buffer.subarray(found.start, found.start + compressedSize);
    const size = Math.max(uncompressedSize + 1, 64);
    const content =
      compressionMethod === STORED ? packed : inflateRawSync(packed, { maxOutputLength: size, chunkSize: size });
    if (content.length !== uncompressedSize || crc32(content) !== checksum)
      throw new Error(`${name} fails its checksum`);
    return content;
  }

  return {
    names: [...entries.keys()],
    read,
    xml(name, take) {
      const content = name === undefined ? undefined : read(name);
      return content && parseXml(content, take);
    },
  };
}

/** Downloads often append a newline or a page of HTML, which yauzl refuses. */
function withoutTrailer(archive: Buffer): Buffer {
  const end = archive.lastIndexOf('PK\x05\x06') + END_RECORD_SIZE;
  return archive.subarray(0, end + archive.readUInt16LE(end - 2));
}

/** The entry that a URL reference in the entry `from` means. It cannot climb above the archive's root. */
export const resolveEntry = (from: string, reference: string): string =>
  posix.resolve('/', posix.dirname(from), percentDecode(reference.replaceAll('\\', '/').replace(/#.*/s, ''))).slice(1);
