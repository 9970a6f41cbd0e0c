import type { Readable } from 'node:stream';
import { Busboy, type BusboyInstance } from '@fastify/busboy';
import { FascicleError } from '../../../document/fascicle-error.ts';

const MOST_PARTS = 200;

export interface Part {
  readonly field: string;
  readonly name: string | null;
  readonly contentType: string;
  readonly stream: Readable;
}

const malformed = (): FascicleError =>
  new FascicleError('BAD_USER_INPUT', 'Send whole multipart/form-data, with the boundary that its content type names.');

const tooMany = (): FascicleError =>
  new FascicleError('LIMIT_EXCEEDED', `A multipart request may have ${MOST_PARTS} parts. Send several requests.`);

/** The HTML standard has these three escaped in a part's names, and no other: not even the percent sign. */
const unescaped = (name = ''): string => name.replace(/%(22|0D|0A)/g, decodeURIComponent);

function createParser(contentType: string): BusboyInstance {
  try {
    return new Busboy({
      headers: { 'content-type': contentType },
      isPartAFile: () => true,
      limits: { parts: MOST_PARTS },
    });
  } catch {
    throw malformed();
  }
}

/** Hands over the parts of a multipart body one at a time. `take` must read each to its end. */
export function splitParts(body: Readable, bodyType: string, take: (part: Part) => Promise<void>): Promise<void> {
  return new Promise((resolve, reject) => {
    const fail = (): void => reject(malformed());
    let taken = Promise.resolve();
    body
      .pipe(createParser(bodyType))
      .on('file', (field, stream, name, _encoding, contentType) => {
        stream.on('error', fail);
        const part = { field: unescaped(field), name: unescaped(name) || null, contentType, stream };
        taken = taken.then(() => take(part));
        taken.catch(reject);
      })
      .on('partsLimit', () => reject(tooMany()))
      .on('error', fail)
      .on('finish', () => resolve(taken));
  });
}
