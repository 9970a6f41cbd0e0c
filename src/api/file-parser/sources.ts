import type { IncomingMessage } from 'node:http';
import { basename } from 'node:path';
import { Busboy, type BusboyInstance } from '@fastify/busboy';
import { z } from 'zod';
import { FascicleError } from '../../document/fascicle-error.ts';
import type { ParseInput } from '../../parsers/parser-plugin.ts';
import { refuse } from '../../workflows/validate.ts';
import { collectShared, readBody, statedLengthOf, tooLarge } from '../http/read-body.ts';
import type { Exchange, KeyedExchange } from '../http/route.ts';
import { readLocalFile } from './local-file.ts';

export interface Source extends ParseInput {
  /** As the caller gave it, for a local file. */
  readonly path?: string;
}

export async function bodySource({ request, url, services }: Exchange): Promise<Source> {
  return {
    name: url.searchParams.get('filename') || null,
    contentType: request.headers['content-type'],
    charset: /;\s*charset="?([\w:.-]+)/i.exec(request.headers['content-type'] ?? '')?.[1],
    bytes: await readBody(request, services.settings.maxFileBytes),
  };
}

const LONGEST_PATH = 4096;
const localRequest = z.object({
  file_path: z
    .string()
    .min(1)
    .max(LONGEST_PATH)
    .refine((path) => !path.includes('\0')),
});

export async function localSource({ request, services, viewer }: KeyedExchange): Promise<Source> {
  let path: string;
  try {
    path = localRequest.parse(JSON.parse(Buffer.from(await readBody(request, 8 * LONGEST_PATH)).toString())).file_path;
  } catch {
    return refuse('The body must be JSON with a path, such as {"file_path":"report.docx"}.');
  }
  return { path, name: basename(path), bytes: await readLocalFile(path, services, viewer) };
}

const noFilePart = (): FascicleError =>
  new FascicleError('BAD_USER_INPUT', 'Send whole multipart/form-data, with the file in a part named "file".');

/** The first part named `file`. It is held in memory, and the other parts are not. */
export function multipartSource({ request, services }: Exchange): Promise<Source> {
  const { maxFileBytes } = services.settings;
  return new Promise((resolve, reject) => {
    const parser = createParser(request, maxFileBytes);
    let source: Promise<void> | undefined;
    parser.on('file', (_field, stream, name, _encoding, contentType) => {
      stream.once('limit', () => reject(tooLarge(maxFileBytes)));
      source = collectShared(stream, Math.min(statedLengthOf(request), maxFileBytes)).then(
        (bytes) => resolve({ bytes, name: name || null, contentType }),
        () => reject(noFilePart()),
      );
    });
    parser.on('finish', () => source ?? reject(noFilePart())).on('error', () => reject(noFilePart()));
    request.once('error', reject).pipe(parser);
  });
}

function createParser({ headers }: IncomingMessage, fileSize: number): BusboyInstance {
  try {
    const isPartAFile = (field: string | undefined): boolean => field === 'file';
    return new Busboy({
      headers: { 'content-type': '', ...headers },
      isPartAFile,
      limits: { fileSize, files: 1, fields: 0 },
    });
  } catch {
    throw noFilePart();
  }
}
