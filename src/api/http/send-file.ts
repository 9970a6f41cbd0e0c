import { pipeline } from 'node:stream/promises';
import contentDisposition from 'content-disposition';
import parseRange from 'range-parser';
import { found } from '../../store/ids.ts';
import type { Exchange } from './route.ts';

/** A stretch of a blob. */
export interface StoredFile {
  readonly key: string;
  readonly offset: number;
  readonly size: number;
  readonly name: string;
  readonly contentType: string;
}

/** Any other type, HTML and SVG above all, could run a script on the service's origin. */
const SAFE_TO_SHOW = /^(application\/pdf|image\/(png|jpeg|gif|webp))$/;

/** What range-parser answers in place of ranges. A header that is malformed counts as none. */
const UNSATISFIABLE = -1;
const MALFORMED = -2;

/** Any text will do for a name. */
export const dispositionOf = (name: string, type: 'inline' | 'attachment'): string => {
  const wellFormed = Buffer.from(name)
    .toString()
    .replace(/[\p{Cc}/\\]/gu, ' ');
  return contentDisposition(wellFormed, { type, fallback: wellFormed.replace(/[^ -~]/g, '_') });
};

/** Answers range requests too, so that a viewer can show a page of a large PDF without the rest. */
export async function sendFile({ request, response, services }: Exchange, file: StoredFile): Promise<void> {
  const { key, offset, size, name, contentType } = file;
  const ranges = request.headers.range ? parseRange(size, request.headers.range, { combine: true }) : MALFORMED;
  if (ranges === UNSATISFIABLE) return void response.writeHead(416, { 'content-range': `bytes */${size}` }).end();
  const part = ranges !== MALFORMED && ranges.type === 'bytes' && ranges.length === 1 ? ranges[0] : undefined;
  const { start, end } = part ?? { start: 0, end: size - 1 };
  const { stream } = found(await services.blobs.open(key, { start: offset + start, end: offset + end }), 'file');

  const safe = SAFE_TO_SHOW.test(contentType);
  response.writeHead(part ? 206 : 200, {
    'content-type': contentType,
    'content-length': end - start + 1,
    'content-disposition': dispositionOf(name, safe ? 'inline' : 'attachment'),
    'accept-ranges': 'bytes',
    'cache-control': 'private, max-age=3600',
    'referrer-policy': 'no-referrer',
    ...(part && { 'content-range': `bytes ${start}-${end}/${size}` }),
    ...(!safe && { 'content-security-policy': "sandbox; default-src 'none'" }),
  });
  await pipeline(stream, response);
}
