import { constants, inflateRawSync } from 'node:zlib';
import { decodePDFRawStream, type PDFDict, PDFName, PDFRawStream } from '@cantoo/pdf-lib';
import type { PdfObjects } from './pdf-objects.ts';

const MAX_STREAM_BYTES = 256 * 2 ** 20;
const PIECE_BYTES = 2 ** 16;
const FILTER = PDFName.of('Filter');
const ZLIB_HEADER_BYTES = 2;
const FIRST_PNG_PREDICTOR = 10;
const PNG_NONE = 0;
const PNG_UP = 2;

/** The data of a content, object or cross-reference stream. */
export function decodeStream(stream: PDFRawStream, objects: PdfObjects): Buffer {
  const { buffer, byteOffset, length } = stream.contents;
  const allParameters = objects.list(stream, 'DecodeParms');
  return objects.list(stream, 'Filter').reduce<Buffer>(
    (encoded, filter, i) => {
      const parameters = objects.dict(allParameters[i]);
      const data = unfilter(
        encoded,
        stream.dict.context.obj({ Filter: objects.resolve(filter), DecodeParms: parameters }),
      );
      const predictor = objects.number(parameters, 'Predictor') ?? 1;
      if (predictor === 1) return data;
      if (predictor < FIRST_PNG_PREDICTOR) throw new Error('The stream uses the TIFF predictor.');
      return undoPrediction(data, objects.number(parameters, 'Columns') ?? 1);
    },
    Buffer.from(buffer, byteOffset, length),
  );
}

function unfilter(data: Buffer, filter: PDFDict): Buffer {
  if (filter.get(FILTER) === PDFName.FlateDecode) {
    // Like PDF readers, this overlooks a missing end and a wrong checksum.
    return inflateRawSync(data.subarray(ZLIB_HEADER_BYTES), {
      finishFlush: constants.Z_SYNC_FLUSH,
      maxOutputLength: MAX_STREAM_BYTES,
    });
  }
  const decoder = decodePDFRawStream(PDFRawStream.of(filter, data));
  const pieces: Uint8Array[] = [];
  do {
    if (pieces.length * PIECE_BYTES >= MAX_STREAM_BYTES) throw new RangeError('The stream unpacks past the limit.');
    pieces.push(decoder.getBytes(PIECE_BYTES) as Uint8Array);
  } while (pieces.at(-1)?.length === PIECE_BYTES);
  return Buffer.concat(pieces);
}

/** Writers store each row of a cross-reference stream as it is, or as its difference from the row above. */
function undoPrediction(data: Buffer, columns: number): Buffer {
  const rowCount = Math.floor(data.length / (columns + 1));
  const rows = Buffer.alloc(rowCount * columns);
  for (let from = 0, to = 0; to < rows.length; ) {
    const kind = data[from++];
    if (kind !== PNG_NONE && kind !== PNG_UP) throw new Error(`The stream uses PNG predictor ${kind}.`);
    for (const end = to + columns; to < end; to++) {
      rows[to] = (data[from++] ?? 0) + (kind === PNG_UP && to >= columns ? (rows[to - columns] ?? 0) : 0);
    }
  }
  return rows;
}
