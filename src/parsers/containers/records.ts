import { checkLimit } from '../limits.ts';

/** A record of PowerPoint 97, or of the drawings that it shares with Word ([MS-PPT], [MS-ODRAW]). */
export interface OfficeRecord {
  readonly type: number;
  readonly instance: number;
  readonly body: Buffer;
  readonly depth: number;
}

export const RECORD_HEADER_SIZE = 8;

export function recordAt(bytes: Buffer, at: number, depth = 0): OfficeRecord {
  checkLimit('nesting', depth);
  const start = at + RECORD_HEADER_SIZE;
  const body = bytes.subarray(start, start + bytes.readUInt32LE(at + 4));
  return { type: bytes.readUInt16LE(at + 2), instance: bytes.readUInt16LE(at) >> 4, body, depth };
}

export function recordsIn(parent: OfficeRecord | undefined, type?: number): OfficeRecord[] {
  const records: OfficeRecord[] = [];
  for (let at = 0; parent && at + RECORD_HEADER_SIZE <= parent.body.length; ) {
    const record = recordAt(parent.body, at, parent.depth + 1);
    if (type === undefined || record.type === type) records.push(record);
    at += RECORD_HEADER_SIZE + record.body.length;
  }
  return records;
}

/** The first record down a path of types. */
export const recordIn = (parent: OfficeRecord | undefined, ...path: number[]): OfficeRecord | undefined =>
  path.reduce((record, type) => recordsIn(record, type)[0], parent);
