export interface Jpeg {
  readonly width: number;
  readonly height: number;
  readonly components: number;
  readonly bytes: Uint8Array;
}

const START = Buffer.of(0xff, 0xd8);
const END = Buffer.of(0xff, 0xd9);
const SCAN = 0xda;
/** Baseline, extended and progressive: what browsers show. */
const FRAMES = [0xc0, 0xc1, 0xc2];
/** Huffman and quantisation tables, and the restart interval. */
const TABLES = [0xc4, 0xdb, 0xdd];
/** Version 1.1, square pixels and no thumbnail. */
const BARE_JFIF = Buffer.from('ffe000104a46494600010100000100010000', 'hex');

/** What a decoder needs of a segment: besides the picture, only what says how to take its colours. */
function neededOf(marker: number, segment: Buffer): Buffer | null {
  if (marker === SCAN || FRAMES.includes(marker) || TABLES.includes(marker)) return segment;
  const tag = segment.toString('latin1', 4, 16);
  if (marker === 0xe0 && tag.startsWith('JFIF\0')) return BARE_JFIF;
  return (marker === 0xe2 && tag === 'ICC_PROFILE\0') || (marker === 0xee && tag.startsWith('Adobe')) ? segment : null;
}

/** Where a scan's data ends: at the first marker that is neither a stuffed byte nor a restart. */
function endOfScan(jpeg: Buffer, from: number): number {
  for (let at = jpeg.indexOf(0xff, from); at >= 0; at = jpeg.indexOf(0xff, at + 1)) {
    const next = jpeg[at + 1] ?? 0;
    if (next !== 0 && (next < 0xd0 || next > 0xd7)) return at;
  }
  return jpeg.length;
}

/**
 * A JPEG's picture alone. Its metadata and whatever follows its end are left out, since a thumbnail there may show
 * the picture before it was cropped or retouched. Null where it is not one frame of a common kind.
 */
export function bareJpeg(jpeg: Buffer): Jpeg | null {
  if (!jpeg.subarray(0, 2).equals(START)) return null;
  const kept: Buffer[] = [START];
  const frames: Buffer[] = [];
  for (let at = 2; at + 4 <= jpeg.length && jpeg[at + 1] !== END[1]; ) {
    if (jpeg[at] !== 0xff) return null;
    const marker = jpeg.readUInt8(at + 1);
    let end = marker === 0xff ? at + 1 : at + 2 + jpeg.readUInt16BE(at + 2);
    if (marker === SCAN) end = endOfScan(jpeg, end);
    const segment = neededOf(marker, jpeg.subarray(at, end));
    if (segment) kept.push(segment);
    if (segment && FRAMES.includes(marker)) frames.push(segment);
    at = end;
  }
  const [frame] = frames;
  if (!frame || frames.length > 1 || frame.length < 10) return null;
  const size = { height: frame.readUInt16BE(5), width: frame.readUInt16BE(7), components: frame.readUInt8(9) };
  return { ...size, bytes: Buffer.concat([...kept, END]) };
}
