import { basename } from 'node:path';
import { z } from 'zod';
import { FascicleError } from '../../document/fascicle-error.ts';
import type { ReceivedFile } from '../../workflows/files/upload.ts';
import { refuse } from '../../workflows/validate.ts';
import type { KeyedExchange } from '../http/route.ts';
import { withLocalFile } from './local-file.ts';

export interface Source extends Pick<ReceivedFile, 'name' | 'contentType' | 'withBytes'> {
  readonly charset?: string;
  /** As the caller gave it, for a local file. */
  readonly path?: string;
}

export async function bodySource({ url, intake }: KeyedExchange): Promise<Source> {
  const body = await intake.whole();
  return {
    ...body,
    name: url.searchParams.get('filename') || null,
    charset: /;\s*charset="?([\w:.-]+)/i.exec(body.contentType ?? '')?.[1],
  };
}

export async function multipartSource({ intake }: KeyedExchange): Promise<Source> {
  return (await intake.parts()).get('file') ?? refuse('Send the file in a part named "file".');
}

const LONGEST_PATH = 4096;
const localRequest = z.object({
  file_path: z
    .string()
    .min(1)
    .max(LONGEST_PATH)
    .refine((path) => !path.includes('\0')),
});

const noPath = (): FascicleError =>
  new FascicleError('BAD_USER_INPUT', 'The body must be JSON with a path, such as {"file_path":"report.docx"}.');

export async function localSource(exchange: KeyedExchange): Promise<Source> {
  const body = await (await exchange.intake.whole({ bytes: 8 * LONGEST_PATH, refusal: noPath })).buffer();
  let path: string;
  try {
    path = localRequest.parse(JSON.parse(body.toString())).file_path;
  } catch {
    throw noPath();
  }
  return { path, name: basename(path), withBytes: (work) => withLocalFile(path, exchange, work) };
}
