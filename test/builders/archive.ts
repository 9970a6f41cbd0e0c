import CFB from 'cfb';
import { strToU8, zipSync } from 'fflate';

export type Entries = Record<string, string | Uint8Array>;

const bytesOf = (content: string | Uint8Array) => (typeof content === 'string' ? strToU8(content) : content);

/** `mimetype` is stored, as EPUB and OpenDocument demand. */
export const buildZip = (entries: Entries) =>
  zipSync(
    Object.fromEntries(
      Object.entries(entries).map(([name, content]) => [
        name,
        [bytesOf(content), { level: name === 'mimetype' ? 0 : 6, mtime: '2020-01-01' }],
      ]),
    ),
  );

export function buildCompoundFile(streams: Entries): Uint8Array {
  const file = CFB.utils.cfb_new();
  for (const [name, content] of Object.entries(streams)) CFB.utils.cfb_add(file, name, Buffer.from(bytesOf(content)));
  return CFB.write(file, { type: 'buffer' });
}

const littleEndian =
  (size: number) =>
  (...values: number[]) =>
    Buffer.from(values.flatMap((value) => Array.from({ length: size }, (_, i) => (value >> (8 * i)) & 0xff)));

export const [u8, u16, u32] = [littleEndian(1), littleEndian(2), littleEndian(4)];
export const utf16 = (text: string) => Buffer.from(text, 'utf16le');
export const join = (...parts: Uint8Array[]) => Buffer.concat(parts);
export const padded = (bytes: Uint8Array, size: number) => Buffer.concat([bytes], size);
