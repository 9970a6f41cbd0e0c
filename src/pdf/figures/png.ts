import { constants, crc32, deflateSync } from 'node:zlib';
import type { Pixels } from '../pixels.ts';

const SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');
const EIGHT_BIT_RGB = [8, 2, 0, 0, 0];
const FILTER_UP = 2;

function chunk(type: string, data: Uint8Array): Buffer {
  const bytes = Buffer.alloc(data.length + 12);
  bytes.writeUInt32BE(data.length);
  bytes.write(type, 4, 'latin1');
  bytes.set(data, 8);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}

/** Opaque RGBA pixels as a PNG. One filter and run-length coding are several times quicker than a full encoder. */
export function encodePng({ width, height, data }: Pixels): Uint8Array {
  const rows = new Uint8Array(height * (3 * width + 1));
  const stride = 4 * width;
  for (let from = 0, to = 0; from < data.length; ) {
    rows[to++] = FILTER_UP;
    if (from === 0) for (; from < stride; from += 4, to += 3) rows.set(data.subarray(from, from + 3), to);
    else {
      for (const end = from + stride; from < end; from += 4) {
        rows[to++] = (data[from] as number) - (data[from - stride] as number);
        rows[to++] = (data[from + 1] as number) - (data[from + 1 - stride] as number);
        rows[to++] = (data[from + 2] as number) - (data[from + 2 - stride] as number);
      }
    }
  }
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, ...EIGHT_BIT_RGB]);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  const image = deflateSync(rows, { strategy: constants.Z_RLE });
  return Buffer.concat([SIGNATURE, chunk('IHDR', header), chunk('IDAT', image), chunk('IEND', new Uint8Array())]);
}
