import { metadataOf } from '../blocks/metadata.ts';
import type { Metadata } from '../parser-plugin.ts';
import { decodeCodePage } from './code-page.ts';
import type { CompoundFile } from './compound-file.ts';

const PROPERTY = { codePage: 1, title: 2, created: 12, saved: 13 };
const WIDE_STRING = 0x1f;
const FILETIME_EPOCH = Date.UTC(1601, 0, 1);

/** The title and dates of an Office 97 file ([MS-OLEPS]). Damage here is no reason to refuse the content. */
export function readSummaryInformation(file: CompoundFile): Metadata {
  try {
    return metadataIn(propertiesOf(file));
  } catch {
    return metadataOf({});
  }
}

/** That of the system that saved the file. */
export const codePageOf = (file: CompoundFile): number => codePageIn(propertiesOf(file));

const codePageIn = (values: ReadonlyMap<number, Buffer>): number =>
  values.get(PROPERTY.codePage)?.readUInt16LE(4) ?? 1252;

function propertiesOf(file: CompoundFile): Map<number, Buffer> {
  const values = new Map<number, Buffer>();
  const stream = file.stream('\x05SummaryInformation');
  if (!stream) return values;
  const set = stream.subarray(stream.readUInt32LE(44));
  for (let i = 1; i <= set.readUInt32LE(4); i++)
    values.set(set.readUInt32LE(i * 8), set.subarray(set.readUInt32LE(i * 8 + 4)));
  return values;
}

function metadataIn(values: ReadonlyMap<number, Buffer>): Metadata {
  const text = (value: Buffer): string =>
    value[0] === WIDE_STRING
      ? value.toString('utf16le', 8, 8 + 2 * value.readUInt32LE(4))
      : decodeCodePage(value.subarray(8, 8 + value.readUInt32LE(4)), codePageIn(values));
  const date = (id: number): Date | undefined => {
    const ticks = values.get(id)?.readBigUInt64LE(4);
    return ticks ? new Date(FILETIME_EPOCH + Number(ticks / 10_000n)) : undefined;
  };
  const title = values.get(PROPERTY.title);
  return metadataOf({
    title: title && text(title),
    createdAt: date(PROPERTY.created),
    modifiedAt: date(PROPERTY.saved),
  });
}
